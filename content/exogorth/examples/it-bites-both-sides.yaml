title: It bites both sides
summary: The chooser’s own squadron is attacked too, and each player rolls against the other.
rules: [not-friendly, opponent-resolves, attack-each]
intro: The second player placed this exogorth. Their TIE Bomber is as close to it as the enemy X-wing.
table:
  rock: asteroid-2
  worm: { is: exogorth-1, touching: rock, bearing: up }
  xwing: { is: X-wing, from: worm, gap: 45, bearing: 290 }
  bomber: { is: TIE Bomber, owner: second, from: worm, gap: 45, bearing: 70 }
steps:
  - title: Choose it
    remark: Placing and choosing it buy the second player no favours.
    choose: worm
  - title: Against the X-wing
    remark: It is the first player’s, so the second player rolls.
    attack: xwing
    roll: [hit, critical, accuracy]
    resolve: true
  - title: Against the TIE Bomber
    remark: It is the second player’s, so the dice change hands.
    attack: bomber
    roll: [hit, hit, accuracy]
    resolve: true
outcome:
  xwing: { hull: 4, activated: true }
  bomber: { hull: 3, activated: true }
