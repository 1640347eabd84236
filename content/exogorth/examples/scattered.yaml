title: Scattered
summary: A scatter cancels three hits and saves the activation.
rules: [scatter, activation-slider]
intro: Tycho Celchu has 4 hull, a brace and a scatter.
table:
  rock: asteroid-2
  worm: { is: exogorth-1, touching: rock, bearing: left }
  tycho: { is: Tycho Celchu, from: worm, gap: 45, bearing: 280 }
steps:
  - title: Roll
    remark: The most damage possible, but no accuracy.
    rule: attack-steps
    attack: tycho
    roll: [hit, hit, hit]
  - { title: Scatter, remark: One token deals with all $(dice) dice., spend: scatter }
  - { title: No damage, remark: He can still activate in this phase., resolve: true }
outcome:
  tycho: { hull: 4, activated: false, tokens: [brace, exhausted scatter] }
