title: One obstacle each
summary: The second exogorth cannot share the first one’s obstacle, nor be placed against the first.
rules: [place-touching]
intro: One exogorth is already against the asteroid. The other is still to be placed.
table:
  rock: asteroid-3
  worm: { is: exogorth-1, touching: rock, bearing: up }
  debris: { is: debris-2, from: rock, gap: 44.1, bearing: right }
steps:
  - title: The same asteroid
    remark: There is room on the other side, but this obstacle is taken.
    place: { id: slug, is: exogorth-2, touching: rock, bearing: left }
    refused: place-touching
  - title: Both at once
    remark: It touches the free debris field, but the asteroid too.
    place: { id: slug, is: exogorth-2, touching: rock, bearing: right }
    refused: place-touching
  - title: The other exogorth
    remark: An exogorth is an obstacle, but RR 1.6 says that it will not do.
    edition: 1.6
    place: { id: slug, is: exogorth-2, touching: worm, bearing: 80 }
    refused: place-touching
  - title: An obstacle of its own
    remark: The debris field is free.
    place: { id: slug, is: exogorth-2, touching: debris, bearing: up }
outcome:
  worm: { touching: [rock] }
  slug: { touching: [debris] }
