title: Biggs takes the hit
summary: Biggs moves a single hit to himself, and neither slider flips.
rules: [squadron-damage, activation-slider]
intro: Biggs Darklighter is at distance 1 of an X-wing. Both have Escort.
table:
  rock: asteroid-3
  worm: { is: exogorth-1, touching: rock, bearing: right }
  x: { is: X-wing, from: worm, gap: 40, bearing: right }
  biggs: { is: Biggs Darklighter, from: x, gap: 25, bearing: right }
steps:
  - title: One hit
    remark: It would cost the X-wing its activation.
    attack: x
    roll: [hit, critical, critical]
  - title: Pass it on
    remark: Biggs may choose himself.
    use: { ability: biggs, to: biggs }
  - title: Both can still act
    remark: On our reading, the point that Biggs suffers is not the attack’s.
    rule: activation-slider
    resolve: true
outcome:
  x: { hull: 5, activated: false }
  biggs: { hull: 4, activated: false }
