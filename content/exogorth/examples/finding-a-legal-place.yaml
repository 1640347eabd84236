title: Finding a legal place
summary: Four tries at placing an exogorth, of which only the last is legal.
rules: [place-touching, place-no-overlap, exogorth-obstacle]
intro: The second player wants an exogorth near this asteroid. A ship and an objective token are close by.
table:
  rock: asteroid-3
  ship: { is: ship-small, from: rock, gap: 22, bearing: right }
  token: { is: objective, from: rock, gap: 14, bearing: down }
steps:
  - title: Near is not enough
    remark: There is a gap between the two obstacles.
    place: { id: worm, is: exogorth-1, from: rock, gap: 14, bearing: left }
    refused: place-touching
  - title: Not on the asteroid
    remark: The exogorth lives in the rock, but its token cannot lie on it.
    place: { id: worm, is: exogorth-1, from: rock, gap: -16, bearing: left }
    refused: place-no-overlap
  - title: Not on a ship or a token
    remark: Here it touches the asteroid, but there is no room.
    place: { id: worm, is: exogorth-1, touching: rock, bearing: 140 }
    refused: place-no-overlap
  - title: Edge to edge
    remark: Touching one obstacle and covering nothing, it is now an obstacle in play itself.
    rule: exogorth-obstacle
    place: { id: worm, is: exogorth-1, touching: rock, bearing: left }
outcome:
  worm: { onTable: true, touching: [rock] }
