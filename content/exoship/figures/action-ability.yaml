start: { elder: [Cleo*, Eli] }
columns: [elder]
parts: [abilities]
panels:
  - label: Cleo is Rift
    says: 2 actions left
  - label: She uses her ability
    follows: true
    play: use Cleo
    says: 1 action left
