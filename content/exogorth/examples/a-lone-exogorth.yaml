title: A lone exogorth
summary: With one exogorth in play, the second player chooses it and the first player chooses nothing.
rules: [choose-exogorth]
intro: Only one exogorth is on the table.
table:
  rock: asteroid-2
  worm: { is: exogorth-1, touching: rock, bearing: left }
  tie: { is: TIE Fighter, owner: second, from: worm, gap: 40, bearing: 310 }
steps:
  - { title: Choose it, remark: The second player has the first choice., choose: worm }
  - title: It attacks
    remark: This is its one attack on the TIE Fighter.
    attack: tie
    roll: [hit, hit, critical]
    resolve: true
  - title: No second helping
    remark: The first player would like to finish the TIE Fighter off.
    choose: worm
    refused: choose-exogorth
outcome:
  tie: { hull: 1, activated: true }
