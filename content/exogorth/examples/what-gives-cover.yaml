title: What gives cover
summary: An obstacle or a ship in the line costs the exogorth $(dice-lost) die. A squadron does not.
rules: [obstruction]
intro: Three of the first player’s squadrons are each hiding behind something.
table:
  rock: { is: asteroid-2, name: the rock }
  worm: { is: exogorth-1, touching: rock, bearing: down }
  xwing: { is: X-wing, from: worm, gap: 62, bearing: right }
  cover: { is: asteroid-1, angle: 90, between: [worm, xwing] }
  ywing: { is: Y-wing, from: worm, gap: 66, bearing: left }
  ship: { is: ship-small, between: [worm, ywing] }
  awing: { is: A-wing, from: worm, gap: 58, bearing: 165 }
  tie: { is: TIE Fighter, owner: second, between: [worm, awing] }
steps:
  - { title: Behind an asteroid, remark: The exogorth does not touch this one., sight: xwing }
  - { title: Behind a ship, remark: It makes no difference whose ship it is., sight: ywing }
  - { title: Behind a squadron, remark: The line passes through the TIE Fighter as if it were not there., sight: awing }
outcome:
  xwing: { dice: 2, obstructedBy: [cover] }
  ywing: { dice: 2, obstructedBy: [ship] }
  awing: { dice: 3, obstructedBy: [] }
