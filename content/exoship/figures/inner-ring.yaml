start: { elder: [Ada*], mid-life: [Cleo*], young: [Eli], cruise: true }
columns: [elder, mid-life, young]
parts: [ship]
stacked: true
panels:
  - label: Two in a row
    says: Still cruising
  - label: Three in a row
    follows: true
    play: Cleo sways Eli
    says: Ring deployed
