title: Sitting on rocks
summary: Three squadrons each sit on an obstacle, and only one is obstructed.
rules: [obstruction, not-obstructed]
intro: Every base here overlaps an obstacle.
table:
  rock: { is: asteroid-3, name: the rock }
  worm: { is: exogorth-1, touching: rock, bearing: down }
  awing: { is: A-wing, on: rock, shift: [0, -12] }
  xwing: { is: X-wing, from: worm, gap: 50, bearing: right }
  debris: { is: debris-2, on: xwing, shift: [0, -6] }
  ywing: { is: Y-wing, from: worm, gap: 35, bearing: left }
  cover: { is: asteroid-1, angle: 90, on: ywing, shift: [-23, 0] }
steps:
  - { title: Well inside, remark: The line must cross the debris to reach the X-wing., sight: xwing }
  - { title: Only the far side, remark: The line ends before the asteroid begins., sight: ywing }
  - {
      title: On its own rock,
      remark: The exogorth touches this one and ignores it.,
      rule: not-obstructed,
      sight: awing,
    }
outcome:
  xwing: { dice: 2, obstructedBy: [debris] }
  ywing: { dice: 3, obstructedBy: [], touching: [cover] }
  awing: { dice: 3, exempt: [rock] }
