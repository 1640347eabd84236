title: A plain attack
summary: One attack from start to end, and a second that destroys its target.
rules: [attack-steps, armament, blue-dice, squadron-damage]
intro: An X-wing with 5 hull and a TIE Fighter with 3 are in reach. Neither has defense tokens.
table:
  rock: asteroid-3
  worm: { is: exogorth-1, touching: rock, bearing: down }
  xwing: { is: X-wing, from: worm, gap: 45, bearing: 100 }
  tie: { is: TIE Fighter, owner: second, from: worm, gap: 45, bearing: 250 }
steps:
  - title: Declare the attack
    remark: The line is clear, so the exogorth gathers all its dice.
    attack: xwing
  - title: Roll
    remark: One of each face. The accuracy has no token to lock.
    roll: [hit, critical, accuracy]
  - title: Total the damage
    remark: Only the hit counts.
    resolve: true
    expect: { xwing: { hull: 4 } }
  - title: A fresh attack
    remark: The TIE Fighter gets a roll of its own.
    rule: attack-steps
    attack: tie
    roll: [hit, hit, hit]
  - title: Destroyed
    remark: Three hits take all its hull.
    resolve: true
outcome:
  xwing: { hull: 4, activated: true }
  tie: { hull: 0, onTable: false }
