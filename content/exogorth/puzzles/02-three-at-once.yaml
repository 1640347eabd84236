title: Three at once
summary: Place the exogorth to threaten a whole wing.
rules: [attack-each, distance-1, place-touching]
grade: easy
goal: Place the exogorth so that it will attack all three squadrons.
table:
  rock: asteroid-3
  debris: { is: debris-2, on: rock, shift: [130, 20] }
  xwing: { is: X-wing, on: rock, shift: [20, -105] }
  ywing: { is: Y-wing, on: rock, shift: [165, -85] }
  awing: { is: A-wing, on: rock, shift: [55, 62] }
  worm: { is: exogorth-1, on: rock, shift: [-40, 85] }
task:
  kind: place
  piece: worm
  dice: { xwing: [2, 3], ywing: [2, 3], awing: [2, 3] }
  solution: { touching: debris, bearing: 320 }
hints:
  - The ring shows distance $(#reach). It need only reach the edge of each base.
  - The exogorth must end touching an obstacle, but either one will do.
  - Try the upper left side of the debris field.
lesson: An exogorth attacks every squadron in reach, so one good placement can be worth several attacks.
