start: { elder: [Ada*], mid-life: [Ben*, Eli*], destination: axios, round: 6, step: round-end }
parts: [timeline, points]
panels:
  - label: The round at Axios ends
    run: round-end
    says: You lose
