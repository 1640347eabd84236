table:
  worm: exogorth-1
  howl: { is: Howlrunner, from: worm, gap: 40 }
parts: [dice, tokens]
stacked: true
panels:
  - label: Step 2
    attack: howl
    roll: [hit, hit, accuracy]
    says: 2 hits
  - label: Step 3
    follows: true
    lock: [scatter]
    says: Scatter locked
  - label: Steps 4, 5
    follows: true
    spend: brace
    resolve: true
    says: 1 damage
