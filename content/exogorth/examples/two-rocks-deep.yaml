title: Two rocks deep
summary: The exogorth’s own rock is ignored, but a second asteroid behind it still obstructs.
rules: [obstruction, not-obstructed]
intro: The X-wing is behind the exogorth’s own rock and another asteroid.
table:
  rock: { is: asteroid-1, name: the rock, angle: 90 }
  worm: { is: exogorth-1, touching: rock, bearing: left }
  cover: { is: asteroid-1, angle: 270, from: rock, gap: 5, bearing: right }
  xwing: { is: X-wing, from: worm, gap: 70, bearing: right }
steps:
  - { title: Trace the line, remark: Each thing on the line is judged by itself., sight: xwing }
outcome:
  xwing: { dice: 2, exempt: [rock], obstructedBy: [cover] }
