columns: [elder]
parts: [abilities]
panels:
  - label: Using it as Directorate
    start: { elder: [Jun] }
    try: use Jun
    refused: ability-not-live
    says: Not allowed
  - label: Using it as Rift
    start: { elder: [Jun*] }
    play: use Jun
    says: Allowed
