table:
  worm: { is: exogorth-1, angle: 90 }
  rock: { is: asteroid-2, on: worm, shift: [56, 20], angle: 90 }
panels:
  - label: From its closest point
    table: { xwing: { is: X-wing, from: worm, gap: 62, bearing: 62 } }
    sight: xwing
    says: 3 dice
  - label: Even if others are clear
    table: { xwing: { is: X-wing, from: worm, gap: 66, bearing: 90 } }
    sight: xwing
    says: 2 dice
