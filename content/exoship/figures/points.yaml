start: { elder: [Ada*, Cleo*], mid-life: [Ben, Eli*], young: [Dev*, Fay] }
columns: [elder, mid-life, young]
parts: [ranks]
panels:
  - label: Only the Rift cards score
    says: 6 points
