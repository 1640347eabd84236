table:
  rock: asteroid-3
panels:
  - label: Edge to edge
    place: { id: worm, is: exogorth-1, touching: rock, bearing: left }
    says: Allowed
  - label: With a gap
    place: { id: worm, is: exogorth-1, from: rock, gap: 18, bearing: left }
    refused: place-touching
    says: Not allowed
