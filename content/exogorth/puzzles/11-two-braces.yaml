title: A pair of braces
summary: Lock a token with the next attack in mind.
rules: [defense-tokens, accuracy]
grade: hard
goal: Both exogorths reach Luke, and this is the first attack. Spend the accuracy so that he loses the most hull, on average, over the two.
table:
  rock: asteroid-2
  worm: { is: exogorth-1, touching: rock, bearing: down }
  luke: { is: Luke Skywalker, name: Luke, tokens: [exhausted brace, brace], from: worm, gap: 42, bearing: right }
  slug: { is: exogorth-2, angle: 180, from: luke, gap: 42, bearing: right }
  debris: { is: debris-2, touching: slug, bearing: up }
task:
  kind: lock
  exogorth: worm
  squadron: luke
  roll: [hit, hit, accuracy]
  aim: damage
  solution: [brace]
hints:
  - You cannot stop him from bracing now. Think about what he will have left.
  - Spending an exhausted token discards it. One brace is easier to lock next time than two.
lesson: Lock the ready token. He must then discard the exhausted one, and a single accuracy can shut him out of the second attack.
