title: Ships are not prey
summary: A ship right beside an exogorth is not attacked.
rules: [attack-each, ship-overlap]
intro: A ship is coming up beside the exogorth.
table:
  rock: asteroid-2
  worm: { is: exogorth-1, touching: rock, bearing: right }
  ship: { is: ship-small, from: worm, gap: 6, bearing: right, shift: [0, 55] }
steps:
  - { title: End beside it, remark: Close is not overlapping., move: { id: ship, shift: [0, -55] } }
  - { title: The Squadron Phase, remark: The exogorth looks only for squadrons., choose: worm }
outcome:
  ship: { damage: 0 }
