title: No hiding place
summary: Find the placement that leaves three squadrons without cover.
rules: [not-obstructed, line-of-sight, obstruction]
grade: hard
goal: Place the exogorth so that it rolls all $(dice) dice against each of the three squadrons.
table:
  rock: { is: asteroid-1, angle: 90 }
  other: { is: asteroid-2, on: rock, shift: [105, 25] }
  ship: { is: ship-small, angle: 90, on: rock, shift: [75, -52] }
  xwing: { is: X-wing, on: rock, shift: [-42, 5] }
  ywing: { is: Y-wing, on: rock, shift: [8, -88] }
  awing: { is: A-wing, on: rock, shift: [100, 92] }
  worm: { is: exogorth-1, on: rock, shift: [-45, 95] }
task:
  kind: place
  piece: worm
  dice: { xwing: [3], ywing: [3], awing: [3] }
  solution: { touching: rock, bearing: 105, angle: 60 }
hints:
  - The X-wing is hiding behind the long asteroid. What would make that asteroid useless to it?
  - Each line starts at the exogorth’s closest point, and must miss the ship and the other asteroid. Turning the exogorth can help.
  - Put it against the right side of the long asteroid, a little below the middle, with its head towards the A-wing.
lesson: Place the exogorth against the very obstacle that your target is hiding behind.
