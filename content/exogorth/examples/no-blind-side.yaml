title: No blind side
summary: Squadrons at the head, the tail and the flank are all in arc, each on a line of its own.
rules: [firing-arc, hull-zone, line-of-sight]
intro: The exogorth’s head points at the X-wing.
table:
  rock: asteroid-1
  worm: { is: exogorth-1, touching: rock, bearing: down }
  xwing: { is: X-wing, from: worm, gap: 50, bearing: right }
  ywing: { is: Y-wing, from: worm, gap: 50, bearing: left }
  awing: { is: A-wing, from: worm, gap: 40, bearing: 155 }
steps:
  - title: Behind its tail
    remark: The line to the Y-wing starts at the tail, since that is closest.
    sight: ywing
  - title: All the way round
    remark: With a single hull zone, every side attacks alike.
    rule: hull-zone
    sight: all
outcome:
  xwing: { dice: 3 }
  ywing: { dice: 3 }
  awing: { dice: 3 }
