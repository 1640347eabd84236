start: { elder: [Ada*, Cleo], mid-life: [Ben, Eli], step: refill }
columns: [elder, mid-life, young]
parts: [labels]
panels:
  - label: Four were left; newcomers join the young
    run: refill
    says: 6 in play
