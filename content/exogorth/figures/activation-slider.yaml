table:
  worm: exogorth-1
  xwing: { is: X-wing, from: worm, gap: 40 }
parts: [table, marks, dice]
hide: [worm]
panels:
  - label: No damage
    attack: xwing
    roll: [accuracy, critical, critical]
    resolve: true
    says: Not activated
  - label: Any damage
    attack: xwing
    roll: [hit, critical, critical]
    resolve: true
    says: Activated
