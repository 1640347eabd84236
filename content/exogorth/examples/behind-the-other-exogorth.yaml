title: Behind the other exogorth
summary: One exogorth obstructs the other until they touch.
rules: [obstruction, not-obstructed]
intro: The line from the left exogorth to the X-wing passes through the right one.
table:
  rock: asteroid-2
  worm: { is: exogorth-1, touching: rock, bearing: right }
  slug: { is: exogorth-2, angle: 90, from: worm, gap: 14, bearing: right }
  debris: { is: debris-2, touching: slug, bearing: down }
  xwing: { is: X-wing, from: worm, gap: 68, bearing: 86 }
steps:
  - title: Apart
    remark: The other exogorth is an obstacle like any other.
    sight: { from: worm, to: xwing }
    expect: { xwing: { from: worm, dice: 2, obstructedBy: [slug] } }
  - title: Touching
    remark: An effect moves one against the other.
    rule: not-obstructed
    move: { id: worm, touching: slug, bearing: left }
    sight: { from: worm, to: xwing }
outcome:
  xwing: { from: worm, dice: 3, exempt: [slug] }
