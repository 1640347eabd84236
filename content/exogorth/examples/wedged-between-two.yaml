title: Wedged between two
summary: An exogorth that touches two asteroids ignores both.
rules: [not-obstructed]
intro: The exogorth touches both asteroids.
table:
  rock: { is: asteroid-1, angle: 90 }
  worm: { is: exogorth-1, touching: rock, bearing: right }
  other: { is: asteroid-2, angle: 90, touching: worm, bearing: right }
  xwing: { is: X-wing, from: worm, gap: 55, bearing: left }
  ywing: { is: Y-wing, from: worm, gap: 60, bearing: right }
steps:
  - { title: Trace both lines, remark: Neither asteroid gives cover., sight: all }
outcome:
  xwing: { dice: 3, exempt: [rock] }
  ywing: { dice: 3, exempt: [other] }
