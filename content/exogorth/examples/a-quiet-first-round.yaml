title: A quiet first round
summary: In Asteroid Tactics the exogorths arrive after round 1, and first attack in round 2.
rules: [asteroid-tactics]
intro: Round 1 has no exogorths, so the X-wing flew up to the asteroid unharmed.
table:
  rock: asteroid-3
  debris: { is: debris-2, from: rock, gap: 70, bearing: right }
  xwing: { is: X-wing, from: rock, gap: 40, bearing: 250 }
steps:
  - title: Round 1 ends
    remark: Only now does the second player place an exogorth.
    rule: asteroid-tactics
    place: { id: worm, is: exogorth-1, touching: rock, bearing: up }
  - title: And the other
    remark: It goes against a different obstacle. Neither attacks yet.
    place: { id: slug, is: exogorth-2, touching: debris, bearing: up }
    expect: { xwing: { hull: 5 } }
  - title: Round 2
    remark: No ship commanded the X-wing away, so it is attacked as the Squadron Phase starts.
    rule: attack-each
    choose: worm
    attack: xwing
    roll: [hit, hit, accuracy]
    resolve: true
  - { title: The other is chosen, remark: It finds nobody., rule: choose-exogorth, choose: slug }
  - { title: Remove them, remark: The obstacles stay where they are., remove: asteroid-tactics }
outcome:
  xwing: { hull: 3, activated: true }
  worm: { onTable: false }
  slug: { onTable: false }
