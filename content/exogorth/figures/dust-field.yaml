table:
  worm: exogorth-1
  xwing: { is: X-wing, from: worm, gap: 58, bearing: up }
caption: For an exogorth, this is our reading.
parts: [table, lines]
panels:
  - label: Across dust
    table: { dust: { is: dust-field, between: [worm, xwing] } }
    sight: xwing
    says: No attack
  - label: Dust that it touches
    table: { dust: { is: dust-field, touching: worm, bearing: up } }
    sight: xwing
    says: 3 dice
