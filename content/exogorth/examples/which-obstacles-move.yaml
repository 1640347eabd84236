title: Which obstacles move
summary: After an exogorth is moved, only the obstacle that both now touch drifts, and only once.
rules: [infested-fields]
intro: In Infested Fields, one exogorth was placed against the asteroid and the other against the debris field.
table:
  rock: asteroid-3
  worm: { is: exogorth-1, touching: rock, bearing: left }
  debris: { is: debris-2, from: rock, gap: 90, bearing: right }
  slug: { is: exogorth-2, angle: 90, touching: debris, bearing: left }
  prize: { is: objective, on: rock }
  salvage: { is: objective, on: debris }
steps:
  - title: One is moved
    remark: In the Ship Phase, Ezra Bridger moves it over to the asteroid.
    rule: obstacle-move
    move: { id: slug, touching: rock, bearing: right }
    expect: { worm: { touching: [rock] }, slug: { touching: [rock] } }
  - title: They are removed
    remark: Later they attack and leave. Nothing is touching the debris field, so it stays put.
    remove: infested-fields
outcome:
  worm: { onTable: false }
  slug: { onTable: false }
