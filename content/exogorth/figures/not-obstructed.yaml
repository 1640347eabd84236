table:
  worm: exogorth-1
  xwing: { is: X-wing, from: worm, gap: 58 }
panels:
  - label: It touches the rock
    table: { rock: { is: asteroid-1, angle: 90, touching: worm } }
    sight: xwing
    says: 3 dice
  - label: It does not
    table: { rock: { is: asteroid-1, angle: 90, from: worm, gap: 18 } }
    sight: xwing
    says: 2 dice
