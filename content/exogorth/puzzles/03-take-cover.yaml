title: Take cover
summary: Move a squadron so that the exogorth rolls only $(obstructed-dice) dice.
rules: [obstruction, not-obstructed]
grade: easy
goal: Move the X-wing so that it is still at distance $(#reach), but faces only $(obstructed-dice) dice.
table:
  rock: { is: asteroid-1, angle: 90 }
  worm: { is: exogorth-1, touching: rock, bearing: right }
  cover: { is: asteroid-2, angle: 60, from: worm, gap: 13, bearing: 105 }
  xwing: { is: X-wing, from: worm, gap: 35, bearing: 350 }
task:
  kind: move
  piece: xwing
  dice: { xwing: [2] }
  solution: { from: worm, gap: 62, bearing: 105 }
hints:
  - Put something between the X-wing and the exogorth.
  - Only one of the two asteroids gives cover. Which one does the exogorth touch?
  - Go behind the asteroid on the right, with the base still reaching into the ring.
lesson: An obstacle that the exogorth touches is no cover. Any other obstacle is.
