table:
  worm: exogorth-1
  howl: { is: Howlrunner, from: worm, gap: 40 }
parts: [dice, tokens]
stacked: true
panels:
  - label: Accuracy
    attack: howl
    roll: [hit, hit, accuracy]
    lock: [scatter]
    says: Scatter locked
  - label: Spend it
    follows: true
    spend: scatter
    refused: accuracy
    says: Not allowed
