start: { elder: [Ada*], stack: [Hana] }
columns: [elder]
parts: [stack, arrows]
panels:
  - label: Hana tops the stack
    says: 2 actions left
  - label: Replace Ada
    follows: true
    play: replace Ada
    says: Hana joins as Rift
