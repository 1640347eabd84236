start: { elder: [Ada*] }
parts: [ship]
panels:
  - label: Changing course with the stripes up
    start: { cruise: true }
    try: change course
    refused: cruising
    says: Not allowed
  - label: Changing course with the ring out
    play: change course
    says: Allowed
