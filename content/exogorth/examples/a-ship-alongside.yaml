title: A ship alongside
summary: A ship obstructs even while it touches the exogorth.
rules: [obstruction, not-obstructed]
intro: The exogorth touches an asteroid on one side and a ship on the other.
table:
  rock: { is: asteroid-1, name: the rock, angle: 90 }
  worm: { is: exogorth-1, touching: rock, bearing: right }
  ship: { is: ship-small, touching: worm, bearing: right }
  xwing: { is: X-wing, from: worm, gap: 60, bearing: left }
  ywing: { is: Y-wing, from: worm, gap: 60, bearing: right }
steps:
  - { title: Across the asteroid, remark: It ignores an obstacle that it touches., rule: not-obstructed, sight: xwing }
  - { title: Across the ship, remark: A touching ship is not., sight: ywing }
outcome:
  xwing: { dice: 3, exempt: [rock] }
  ywing: { dice: 2, obstructedBy: [ship] }
