title: Spare your own
summary: Threaten two enemies without feeding it your own bomber.
rules: [not-friendly, attack-each]
grade: medium
goal: Place the exogorth so that it will attack the X-wing and the Y-wing, but not your TIE Bomber.
table:
  rock: asteroid-2
  debris: { is: debris-1, on: rock, shift: [135, 10] }
  xwing: { is: X-wing, on: rock, shift: [5, -75] }
  ywing: { is: Y-wing, on: rock, shift: [62, 68] }
  bomber: { is: TIE Bomber, owner: second, on: rock, shift: [92, -48] }
  worm: { is: exogorth-2, on: rock, shift: [170, 85] }
task:
  kind: place
  piece: worm
  dice: { xwing: [2, 3], ywing: [2, 3], bomber: [0] }
  solution: { touching: rock, bearing: 228 }
hints:
  - The exogorth is friendly to nobody. Keep your bomber’s whole base outside the ring.
  - The obvious spot between the obstacles reaches everyone. Try the far side of one.
  - Put it against the lower left side of the asteroid.
lesson: The exogorth bites both sides. Its own asteroid gives no cover, so the far side can be as good as the near.
