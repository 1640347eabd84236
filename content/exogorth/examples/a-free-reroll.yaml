title: A free reroll
summary: Behind cover, DFS-311 rerolls a hit before spending anything.
rules: [obstruction, attack-steps]
intro: An asteroid that the exogorth does not touch lies between it and DFS-311.
table:
  rock: asteroid-3
  worm: { is: exogorth-1, touching: rock, bearing: right }
  cover: { is: asteroid-1, angle: 90, from: worm, gap: 14, bearing: right }
  dfs: { is: DFS-311, from: worm, gap: 60, bearing: right }
steps:
  - title: Roll
    remark: The accuracy locks its scatter, and brace cannot stop a single hit.
    rule: obstruction
    attack: dfs
    roll: [hit, accuracy]
    lock: [scatter]
  - title: Reroll the hit
    remark: It costs no token.
    rule: attack-steps
    use: dfs-311
    reroll: critical
  - title: No damage
    remark: It keeps its activation and both tokens.
    resolve: true
outcome:
  dfs: { hull: 3, activated: false, tokens: [brace, scatter] }
