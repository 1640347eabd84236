start: { elder: [Ada*], round: 6, step: advance }
parts: [timeline]
panels:
  - label: The ship arrives, its course unchanged
    run: advance
    says: You lose
