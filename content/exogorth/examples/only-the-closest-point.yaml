title: Only the closest point
summary: A clear view from another part of the exogorth does not matter, and nor does cover that is off the line.
rules: [line-of-sight, obstruction]
intro: Part of the X-wing is in plain view of the exogorth, past the end of a second asteroid.
table:
  rock: { is: asteroid-3, name: the rock }
  worm: { is: exogorth-1, touching: rock, bearing: right }
  xwing: { is: X-wing, from: worm, gap: 62, bearing: right }
  cover: { is: asteroid-1, angle: 90, between: [worm, xwing], aside: 27 }
steps:
  - title: Trace the one line
    remark: The line from the closest point clips the asteroid. No other line may be used.
    sight: xwing
    expect: { xwing: { dice: 2, obstructedBy: [cover] } }
  - title: A little further round
    remark: Now the line passes the asteroid, and being beside it is worth nothing.
    move: { id: xwing, from: worm, gap: 62, bearing: 66 }
    sight: xwing
outcome:
  xwing: { dice: 3, obstructedBy: [] }
