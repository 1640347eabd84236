table:
  worm: exogorth-1
  xwing: { is: X-wing, from: worm, gap: 60 }
parts: [table, lines, dice]
panels:
  - attack: xwing
    says: 3 blue dice
