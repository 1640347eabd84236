table:
  rock: asteroid-3
parts: [table, ghosts, band]
caption: The band is the allowed distance from where it was.
panels:
  - label: All of it within reach
    move: { id: rock, shift: [100, -30], angle: 40 }
    says: Allowed
  - label: Part of it beyond
    move: { id: rock, shift: [140, -30], angle: 40 }
    refused: obstacle-move
    says: Not allowed
