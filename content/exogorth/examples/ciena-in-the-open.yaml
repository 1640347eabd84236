title: Ciena Ree in the open
summary: With nothing in the line, the attack on her is still obstructed.
rules: [obstruction]
intro: Ciena Ree and a TIE Interceptor both have a clear line to the exogorth.
table:
  rock: asteroid-3
  worm: { is: exogorth-1, touching: rock, bearing: right }
  ciena: { is: Ciena Ree, from: worm, gap: 45, bearing: 65 }
  tie: { is: TIE Interceptor, from: worm, gap: 45, bearing: 120 }
steps:
  - title: The Interceptor
    remark: Nothing is in the way.
    sight: tie
    expect: { tie: { dice: 3 } }
  - title: Ciena
    remark: Her card does the work of an obstacle.
    rule: obstruction
    sight: ciena
  - title: Her odds
    remark: Only a hit beside an accuracy gets past her scatter.
    odds: ciena
outcome:
  ciena: { dice: 2, odds: { damage: 1/4 } }
