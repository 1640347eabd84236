title: Pulled off its rock
summary: A small move turns the exogorth’s own asteroid into cover.
rules: [moved-off, not-obstructed, obstruction]
intro: The X-wing is behind the exogorth’s asteroid.
table:
  rock: { is: asteroid-1, angle: 90 }
  worm: { is: exogorth-1, touching: rock, bearing: left }
  xwing: { is: X-wing, from: worm, gap: 48, bearing: right }
steps:
  - title: While they touch
    remark: The asteroid is no help.
    sight: xwing
    expect: { xwing: { dice: 3, exempt: [rock] } }
  - title: Move the exogorth
    remark: An effect such as Ezra Bridger’s pulls it a little way back.
    move: { id: worm, shift: [-16, 0] }
  - title: Once they are apart
    remark: The line crosses the same asteroid, and now it counts.
    rule: moved-off
    sight: xwing
outcome:
  xwing: { dice: 2, obstructedBy: [rock] }
