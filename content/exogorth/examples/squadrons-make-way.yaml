title: Squadrons make way
summary: An exogorth is placed on two squadrons, and the other player sets them both down against it.
rules: [place-displace]
intro: The X-wing belongs to the first player and the TIE Fighter to the second, who is about to place an exogorth.
table:
  rock: asteroid-3
  xwing: { is: X-wing, on: rock, shift: [62, -22] }
  tie: { is: TIE Fighter, owner: second, on: rock, shift: [66, 20] }
steps:
  - title: Place it on them
    remark: Squadrons do not stop a placement.
    place: { id: worm, is: exogorth-1, touching: rock, bearing: right }
  - title: No escape
    remark: The first player tries to set the X-wing down well away from it.
    displace: { id: xwing, from: worm, gap: 35, bearing: 60 }
    refused: place-displace
  - title: Against the exogorth
    remark: Any spot that touches it will do.
    displace: { id: xwing, touching: worm, bearing: 20 }
  - title: The enemy’s squadron too
    remark: The first player also sets down the second player’s TIE Fighter.
    displace: { id: tie, touching: worm, bearing: 135 }
outcome:
  xwing: { touching: [worm], inRange: true }
  tie: { touching: [worm], inRange: true }
