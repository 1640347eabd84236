start: { elder: [Ada*], mid-life: [Ben], young: [Dev], stack: [Gus], step: births }
columns: [elder, mid-life, young]
parts: [labels]
stacked: true
panels:
  - label: Before
    says: Ada is Rift
  - label: Everyone ages
    follows: true
    run: births
    says: [Ada dies, Gus joins as Rift]
