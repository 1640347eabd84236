table:
  rock: asteroid-3
  token: { is: objective, on: rock }
caption: One of the two exogorths is shown.
panels:
  - label: At setup
    place: { id: worm, is: exogorth-1, touching: rock, bearing: up }
    says: Second player places
  - label: After it attacks
    follows: true
    parts: [table, ghosts]
    first: [{ remove: infested-fields }]
    move: { id: rock, shift: [24, 22] }
    says: Obstacle moved
  - label: End of the round
    follows: true
    endRound: true
    place: { id: worm, is: exogorth-1, touching: rock, bearing: 340 }
    says: Second player places
