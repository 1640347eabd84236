start: { young: [Dev, Fay], elder: [Ada], step: free-sway }
columns: [young]
panels:
  - label: The bottom of a column
    play: free sway Fay
    says: Allowed
  - label: Anyone higher
    try: free sway Dev
    refused: not-lowest
    says: Not allowed
