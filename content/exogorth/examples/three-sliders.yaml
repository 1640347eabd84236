title: Three sliders
summary: Damage sets a slider to activated, a miss leaves it alone, and it never flips back.
rules: [activation-slider]
intro: A ship commanded the Y-wing earlier this round, so it is already activated. The other two are not.
table:
  rock: asteroid-2
  worm: { is: exogorth-1, touching: rock, bearing: down }
  xwing: { is: X-wing, from: worm, gap: 45, bearing: 280 }
  awing: { is: A-wing, from: worm, gap: 35, bearing: 190 }
  ywing: { is: Y-wing, activated: true, from: worm, gap: 45, bearing: 90 }
steps:
  - title: One hit is enough
    remark: The X-wing will neither move nor attack in this phase.
    attack: xwing
    roll: [hit, critical, critical]
    resolve: true
  - title: A miss
    remark: Being attacked is not enough. The A-wing keeps its activation.
    attack: awing
    roll: [critical, critical, accuracy]
    resolve: true
  - title: Already activated
    remark: The Y-wing is attacked all the same, but has only hull to lose.
    attack: ywing
    roll: [hit, hit, accuracy]
    resolve: true
outcome:
  xwing: { hull: 4, activated: true }
  awing: { hull: 4, activated: false }
  ywing: { hull: 4, activated: true }
