title: One table, two editions
summary: An asteroid under the squadron’s base obstructs under RR 1.6, but not under RR 1.5.
rules: [squadron-sight-point, obstruction]
intro: The X-wing is partly on an asteroid. The centre of its base is over the rock, but its near edge is not.
table:
  rock: { is: asteroid-2, name: the rock }
  worm: { is: exogorth-1, touching: rock, bearing: left }
  xwing: { is: X-wing, from: worm, gap: 45, bearing: left }
  cover: { is: asteroid-1, angle: 90, on: xwing, shift: [-6, 0] }
steps:
  - title: To the edge
    variant: RR 1.5
    remark: The line stops before it reaches the asteroid.
    sight: xwing
    expect: { xwing: { dice: 3, obstructedBy: [] } }
  - title: To the centre
    variant: RR 1.6
    remark: Nothing has moved, but the line now runs on into the asteroid.
    edition: 1.6
    sight: xwing
outcome:
  xwing: { dice: 2, obstructedBy: [cover] }
