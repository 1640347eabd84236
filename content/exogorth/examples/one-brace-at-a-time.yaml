title: One brace at a time
summary: An ace with two braces can spend only one of them on an attack.
rules: [defense-tokens, brace]
intro: Luke Skywalker has 5 hull and two braces.
table:
  rock: asteroid-2
  worm: { is: exogorth-1, touching: rock, bearing: right }
  luke: { is: Luke Skywalker, from: worm, gap: 45, bearing: 80 }
steps:
  - { title: Brace, remark: He spends one against three hits., attack: luke, roll: [hit, hit, hit], spend: brace }
  - { title: Not the second, remark: It is of the same type., spend: brace, refused: defense-tokens }
  - { title: Total the damage, remark: It is halved once., resolve: true }
outcome:
  luke: { hull: 3, activated: true, tokens: [exhausted brace, brace] }
