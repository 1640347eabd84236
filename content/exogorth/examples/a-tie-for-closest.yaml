title: A tie for closest
summary: Of two equally close points, one has a clear line, and that one counts.
rules: [line-of-sight]
intro: The X-wing faces the hollow in the exogorth’s side, equally near the bulge on each side of it.
table:
  rock: { is: asteroid-1, name: the rock }
  worm: { is: exogorth-1, touching: rock, bearing: down }
  xwing: { is: X-wing, from: worm, gap: 55, bearing: down, tie: true }
  ship: { is: ship-small, angle: 90, on: worm, shift: [36, 46] }
steps:
  - title: The better line
    remark: The ship lies across one of the two lines. The player who rolls picks the other.
    sight: xwing
    expect: { xwing: { dice: 3, closeCall: true } }
  - title: No longer a tie
    remark: A little to the right, there is one closest point, and no choice.
    move: { id: xwing, shift: [10, 0] }
    sight: xwing
outcome:
  xwing: { dice: 2, obstructedBy: [ship] }
