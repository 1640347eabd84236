title: Jan lends a brace
summary: Two squadrons with no tokens brace with Jan Ors’s, and wear them out.
rules: [defense-tokens, brace]
intro: Jan Ors is out of the exogorth’s reach, and at distance 1–2 of both squadrons.
table:
  rock: asteroid-3
  worm: { is: exogorth-1, touching: rock, bearing: right }
  z: { is: Z-95 Headhunter, from: worm, gap: 45, bearing: 65 }
  y: { is: Y-wing, from: worm, gap: 45, bearing: 120 }
  jan: { is: Jan Ors, from: worm, gap: 105, bearing: right }
steps:
  - title: Three hits
    remark: They would destroy the Z-95.
    attack: z
    roll: [hit, hit, hit]
  - title: Jan’s first brace
    remark: The token turns over on her card.
    rule: brace
    use: { ability: jan-ors, token: brace }
    resolve: true
    expect: { z: { hull: 1 }, jan: { tokens: [exhausted brace, brace] } }
  - title: Her second
    remark: The accuracy cannot lock a token that is not the defender’s.
    rule: defense-tokens
    attack: y
    roll: [hit, hit, accuracy]
    use: { ability: jan-ors, token: brace }
    resolve: true
outcome:
  y: { hull: 5 }
  jan: { tokens: [exhausted brace, exhausted brace] }
