table:
  worm: exogorth-1
  howl: { is: Howlrunner, from: worm, gap: 40 }
parts: [dice, tokens]
stacked: true
panels:
  - label: Roll
    attack: howl
    roll: [hit, hit, accuracy]
    says: 2 hits
  - label: Accuracies
    follows: true
    lock: [scatter]
    says: Scatter locked
  - label: Tokens, total
    follows: true
    spend: brace
    resolve: true
    says: 1 damage
