start: { elder: [Ada*, Cleo], mid-life: [Ben, Eli], step: refill }
columns: [elder, mid-life, young]
parts: [labels]
panels:
  - label: Four were left, so two more are added
    run: refill
    says: 6 in play
