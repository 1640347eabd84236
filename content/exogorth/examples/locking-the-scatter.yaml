title: Locking the scatter
summary: An accuracy takes away an ace’s best token, and she braces instead.
rules: [accuracy, brace]
intro: Howlrunner has 3 hull, a brace and a scatter.
table:
  rock: asteroid-3
  worm: { is: exogorth-1, touching: rock, bearing: right }
  howl: { is: Howlrunner, owner: second, from: worm, gap: 45, bearing: 80 }
steps:
  - {
      title: Roll,
      remark: Two hits would leave her on 1 hull.,
      rule: attack-steps,
      attack: howl,
      roll: [hit, hit, accuracy],
    }
  - { title: Lock the scatter, remark: The attacker chooses before she does., lock: [scatter] }
  - { title: She cannot scatter, remark: The token stays ready but is no use now., spend: scatter, refused: accuracy }
  - { title: She braces, remark: Half the damage still gets through., spend: brace, resolve: true }
outcome:
  howl: { hull: 2, activated: true, tokens: [exhausted brace, scatter] }
