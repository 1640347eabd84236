table:
  rock: asteroid-3
caption: One of the two exogorths is shown.
panels:
  - label: At setup
  - label: End of each round
    follows: true
    endRound: true
    place: { id: worm, is: exogorth-1, touching: rock, bearing: up }
    says: Second player places
  - label: After it attacks
    follows: true
    parts: [table, ghosts]
    remove: asteroid-tactics
    says: Removed
