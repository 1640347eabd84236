title: Parked on the exogorth
summary: A squadron on the token is attacked, and only RR 1.6 can give it cover there.
rules: [attack-each, squadron-sight-point]
intro: The X-wing is about to land on the exogorth’s head, next to a second asteroid.
table:
  rock: { is: asteroid-2, name: the rock }
  worm: { is: exogorth-1, touching: rock, bearing: right }
  cover: { is: asteroid-1, angle: 90, from: worm, gap: 5, bearing: right }
  xwing: { is: X-wing, from: worm, gap: 30, bearing: 350 }
steps:
  - title: Land on it
    variant: RR 1.5
    remark: Landing does no damage, but the X-wing will be attacked.
    rule: attack-each
    move: { id: xwing, from: worm, gap: -5, bearing: right }
    sight: xwing
    expect: { xwing: { hull: 5, dice: 3 } }
  - title: Its centre is off the token
    variant: RR 1.6
    remark: The line runs from the exogorth to the centre, which is over the asteroid.
    edition: 1.6
    sight: xwing
    expect: { xwing: { dice: 2, obstructedBy: [cover] } }
  - title: Its centre is on the token
    remark: Now there is no line in either edition.
    move: { id: xwing, from: worm, gap: -24, bearing: right }
    sight: xwing
outcome:
  xwing: { hull: 5, dice: 3 }
