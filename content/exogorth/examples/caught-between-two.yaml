title: Caught between two
summary: An ace scatters against both exogorths, and loses the token for good.
rules: [defense-tokens, attack-each]
intro: Howlrunner is at distance $(#reach) of both exogorths.
table:
  rock: asteroid-2
  worm: { is: exogorth-1, touching: rock, bearing: down }
  howl: { is: Howlrunner, owner: second, from: worm, gap: 35, bearing: right }
  slug: { is: exogorth-2, angle: 180, from: howl, gap: 35, bearing: right }
  debris: { is: debris-2, touching: slug, bearing: up }
steps:
  - { title: The first exogorth, remark: It has one target., choose: worm }
  - title: Scatter once
    remark: A ready token is exhausted.
    attack: howl
    roll: [hit, hit, critical]
    spend: scatter
    resolve: true
    expect: { howl: { hull: 3, tokens: [brace, exhausted scatter] } }
  - { title: The second exogorth, remark: Having been attacked already does not protect her., choose: slug }
  - title: Scatter again
    remark: This is a new attack, so she may. But the token has not readied.
    attack: howl
    roll: [hit, hit, hit]
    spend: exhausted scatter
    resolve: true
  - { title: The Status Phase, remark: She plays the rest of the game without it., endRound: true }
outcome:
  howl: { hull: 3, tokens: [brace, discarded scatter] }
