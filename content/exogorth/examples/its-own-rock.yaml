title: Its own rock is no cover
summary: Two squadrons hide behind two asteroids, and only one of them is obstructed.
rules: [not-obstructed, obstruction]
intro: The exogorth touches the asteroid on its left. It does not touch the one on its right.
table:
  rock: { is: asteroid-1, name: the rock, angle: 90 }
  worm: { is: exogorth-1, touching: rock, bearing: right }
  cover: { is: asteroid-1, angle: 270, from: worm, gap: 14, bearing: right }
  xwing: { is: X-wing, from: worm, gap: 60, bearing: left }
  ywing: { is: Y-wing, from: worm, gap: 60, bearing: right }
steps:
  - { title: Behind its own rock, remark: The line goes right through the rock and loses nothing., sight: xwing }
  - title: Behind the other asteroid
    remark: A finger’s width of space makes this one cover.
    sight: ywing
outcome:
  xwing: { dice: 3, exempt: [rock], obstructedBy: [] }
  ywing: { dice: 2, exempt: [], obstructedBy: [cover] }
