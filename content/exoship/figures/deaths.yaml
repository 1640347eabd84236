start: { elder: [Ada*], mid-life: [Ben], young: [Dev], step: births }
columns: [elder]
parts: [labels, stack]
panels:
  - label: The round begins
    run: births
    ahead: true
    says: Ada dies
  - label: After the births
    follows: true
    run: deaths
    says: Ada goes under the stack
