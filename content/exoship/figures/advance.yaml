start: { elder: [Ada], round: 3, step: advance }
parts: [timeline]
stacked: true
panels:
  - label: Before
    says: At Quiet Years
  - label: One card further
    follows: true
    run: advance
    says: At Long Watch
