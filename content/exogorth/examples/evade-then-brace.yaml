title: Evade, then brace
summary: An evade rerolls one hit, and the defender sees the result before bracing.
rules: [evade, brace, defense-tokens]
intro: Darth Vader, in his TIE Defender, has 6 hull, an evade and a brace. He exhausted the brace in the Ship Phase.
table:
  rock: asteroid-3
  worm: { is: exogorth-1, touching: rock, bearing: right }
  vader:
    is: Darth Vader (TIE Defender)
    name: Darth Vader
    owner: second
    tokens: [exhausted brace, evade]
    from: worm
    gap: 45
    bearing: 100
steps:
  - { title: Roll, remark: Three hits., rule: attack-steps, attack: vader, roll: [hit, hit, hit] }
  - { title: Evade, remark: He picks a hit to be rerolled., spend: evade, reroll: accuracy }
  - {
      title: Too late to lock,
      remark: The attacker would like to lock the brace.,
      lock: [exhausted brace],
      refused: evade,
    }
  - title: Brace
    remark: It is a different type, so he may spend it too. Being exhausted, it is lost.
    rule: defense-tokens
    spend: exhausted brace
    resolve: true
outcome:
  vader: { hull: 5, activated: true, tokens: [discarded brace, exhausted evade] }
