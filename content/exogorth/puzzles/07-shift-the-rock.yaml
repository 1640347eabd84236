title: Shift the rock
summary: Use Ezra Bridger to turn the exogorth’s own rock into cover.
rules: [moved-off, obstacle-move]
grade: medium
goal: Ezra Bridger lets you move the asteroid. Leave the X-wing facing $(obstructed-dice) dice, and the TIE Fighter $(dice).
table:
  rock: { is: asteroid-1, angle: 90 }
  worm: { is: exogorth-1, touching: rock, bearing: left }
  xwing: { is: X-wing, from: worm, gap: 62, bearing: 68 }
  tie: { is: TIE Fighter, owner: second, from: worm, gap: 62, bearing: 112 }
  ship: { is: ship-small, name: Ezra’s ship, from: worm, gap: 30, bearing: left }
task:
  kind: move
  piece: rock
  dice: { xwing: [2], tie: [3] }
  solution: { shift: [4, -26], angle: 70 }
hints:
  - The asteroid gives no cover while the exogorth touches it.
  - Leave a gap, and lie across only one of the two lines. It cannot end on a squadron.
  - Slide it up and a little to the right, until its lower end is clear of the line to the TIE Fighter.
lesson: It does not matter which obstacle moves. Once the two are apart, the asteroid obstructs like any other obstacle.
