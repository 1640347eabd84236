title: Choosing in turn
summary: The second player chooses one exogorth, and the first player must choose the other.
rules: [choose-exogorth]
intro: The Squadron Phase is starting, with two exogorths in play.
table:
  rock: asteroid-2
  worm: { is: exogorth-1, touching: rock, bearing: up }
  debris: { is: debris-2, from: rock, gap: 50, bearing: right }
  slug: { is: exogorth-2, touching: debris, bearing: up }
  xwing: { is: X-wing, from: worm, gap: 35, bearing: 310 }
steps:
  - title: Second player first
    remark: They choose the one beside the X-wing.
    choose: worm
  - title: It attacks
    remark: Its attacks are finished before the next choice.
    rule: attack-each
    attack: xwing
    roll: [hit, hit, critical]
    resolve: true
  - title: Not the same one
    remark: No exogorth attacks twice in a round.
    choose: worm
    refused: choose-exogorth
  - title: The other one
    remark: The first player takes the one that is left.
    choose: slug
outcome:
  xwing: { hull: 3, activated: true, dice: { worm: 3, slug: 0 } }
