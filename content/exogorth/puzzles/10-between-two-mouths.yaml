title: Between two mouths
summary: Find a spot with cover from both exogorths.
rules: [obstruction, line-of-sight]
grade: hard
goal: Move Luke so that both exogorths attack him, each with only $(obstructed-dice) dice.
table:
  rock: { is: asteroid-1, angle: 90 }
  worm: { is: exogorth-1, touching: rock, bearing: right }
  ship: { is: ship-small, on: worm, shift: [58, 30] }
  slug: { is: exogorth-2, angle: 180, on: worm, shift: [140, -55] }
  debris: { is: debris-2, touching: slug, bearing: 60 }
  cover: { is: asteroid-2, on: slug, shift: [-8, 52] }
  luke: { is: Luke Skywalker, name: Luke, on: worm, shift: [60, -50] }
task:
  kind: move
  piece: luke
  dice: { luke: [4] }
  solution: { on: worm, shift: [104, 30] }
hints:
  - He must be inside both rings. The obstacles that the exogorths touch give no cover.
  - A ship gives cover as well as an obstacle does, and a squadron may sit on an obstacle.
  - Tuck him in to the right of the ship, just below the small asteroid.
lesson: Each exogorth traces a line of its own, so each needs its own piece of cover.
