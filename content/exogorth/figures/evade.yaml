table:
  worm: exogorth-1
  ace: { is: Odd Ball, tokens: [evade], from: worm, gap: 40 }
parts: [dice, tokens]
stacked: true
panels:
  - label: The roll
    attack: ace
    roll: [critical, hit, hit]
    says: 2 hits
  - label: Evaded
    follows: true
    spend: evade
    reroll: critical
    says: 1 die rerolled
