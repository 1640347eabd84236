title: Behind the dust
summary: By our reading, a dust field in the line stops the attack, unless the exogorth touches it.
rules: [dust-field, not-obstructed]
intro: The X-wing is at distance $(#reach), with a dust field between it and the exogorth.
table:
  rock: asteroid-2
  worm: { is: exogorth-1, touching: rock, bearing: down }
  dust: { is: dust-field, from: worm, gap: 12, bearing: down }
  xwing: { is: X-wing, from: worm, gap: 62, bearing: 170 }
steps:
  - title: No attack
    remark: An exogorth attacks as a ship, so we let the dust stop it.
    sight: xwing
    expect: { xwing: { inRange: true, dice: 0 } }
  - title: Against the dust
    remark: Placed against the dust field, the exogorth ignores it like any obstacle that it touches.
    rule: not-obstructed
    place: { id: worm, touching: dust, bearing: up }
    sight: xwing
outcome:
  xwing: { dice: 3, exempt: [dust] }
