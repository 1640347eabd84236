table:
  rock: asteroid-1
parts: [table, lines]
panels:
  - label: On a ship
    table: { ship: { is: ship-small, angle: 90, on: rock, shift: [0, -64] } }
    place: { id: worm, is: exogorth-1, touching: rock, bearing: up }
    refused: place-no-overlap
    says: Not allowed
  - label: On an obstacle
    place: { id: worm, is: exogorth-1, from: rock, gap: -14, bearing: up }
    refused: place-no-overlap
    says: Not allowed
  - label: On a token
    table: { token: { is: objective, on: rock, shift: [16, -52] } }
    place: { id: worm, is: exogorth-1, touching: rock, bearing: up }
    refused: place-no-overlap
    says: Not allowed
