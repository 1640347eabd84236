title: Kit Fisto shrugs it off
summary: One discarded token stops three hits.
rules: [squadron-damage, activation-slider]
intro: Kit Fisto has 4 hull and two braces. He exhausted one in the Ship Phase.
table:
  rock: asteroid-3
  worm: { is: exogorth-1, touching: rock, bearing: right }
  kit: { is: Kit Fisto, tokens: [brace, exhausted brace], from: worm, gap: 45, bearing: 100 }
steps:
  - title: Roll
    remark: Bracing would leave 2 damage, and cost him his activation.
    attack: kit
    roll: [hit, hit, hit]
  - title: Discard a token
    remark: Spending the exhausted one would have discarded it anyway.
    use: { ability: kit-fisto, token: exhausted brace }
  - title: No damage
    remark: He can still activate.
    rule: activation-slider
    resolve: true
outcome:
  kit: { hull: 4, activated: false, tokens: [brace, discarded brace] }
