title: Lando gambles
summary: Lando pays for a reroll with a brace, and so cannot brace as well.
rules: [defense-tokens]
intro: Lando Calrissian has 7 hull and two braces.
table:
  rock: asteroid-3
  worm: { is: exogorth-1, touching: rock, bearing: right }
  lando: { is: Lando Calrissian, from: worm, gap: 45, bearing: 100 }
steps:
  - title: Roll
    remark: Bracing would leave 2 damage.
    attack: lando
    roll: [hit, hit, hit]
  - title: Reroll them all
    remark: Three new dice do 1.5 damage on average.
    use: { ability: lando, token: brace }
    reroll: [hit, hit, critical]
  - title: No second brace
    remark: He has already spent a token of that type.
    spend: brace
    refused: defense-tokens
  - title: Take the damage
    remark: This time the gamble gained nothing.
    resolve: true
outcome:
  lando: { hull: 5, tokens: [exhausted brace, brace] }
