parts: [timeline]
stacked: true
panels:
  - label: One shuffle
    start: { seed: first }
    says: Bound for Mariposa
  - label: Another
    start: { seed: third }
    says: Bound for Mariposa
