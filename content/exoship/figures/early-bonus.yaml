start: { elder: [Ada*], mid-life: [Ben*], young: [Dev*], destination: axios, round: 4, step: round-end }
parts: [timeline]
panels:
  - label: A win with two steps still to travel
    run: round-end
    says: 6 points + 2 bonus = 8
