table:
  worm: { is: exogorth-1, angle: 90 }
  xwing: { is: X-wing, from: worm, gap: 40 }
  rock: { is: asteroid-1, angle: 90, on: xwing, shift: [6, 0] }
panels:
  - label: 'RR 1.5: to its edge'
    sight: xwing
    says: 3 dice
  - label: 'RR 1.6: to its centre'
    edition: 1.6
    sight: xwing
    says: 2 dice
