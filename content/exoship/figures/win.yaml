start: { elder: [Ada*], mid-life: [Ben*], young: [Dev*], destination: axios, step: round-end }
parts: [points, destination]
stacked: true
panels:
  - { label: Both, run: round-end, says: You win }
  - { label: Too few, start: { mid-life: [Ben*, Eli*], young: [] }, run: round-end, says: Play on }
  - { label: Wrong planet, start: { destination: mariposa }, run: round-end, says: Play on }
