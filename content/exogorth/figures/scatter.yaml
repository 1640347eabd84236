table:
  worm: exogorth-1
  ace: { is: Howlrunner, tokens: [scatter], from: worm, gap: 40 }
parts: [dice, tokens]
stacked: true
panels:
  - label: The roll
    attack: ace
    roll: [hit, hit, hit]
    says: 3 hits
  - label: Scattered
    follows: true
    spend: scatter
    resolve: true
    says: No damage
