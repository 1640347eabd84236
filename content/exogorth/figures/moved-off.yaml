table:
  rock: { is: asteroid-1, angle: 90 }
  worm: { is: exogorth-1, touching: rock, bearing: left }
  xwing: { is: X-wing, from: worm, gap: 44 }
panels:
  - label: While they touch
    sight: xwing
    says: 3 dice
  - label: Once it is moved
    follows: true
    move: { id: worm, shift: [-20, 0] }
    sight: xwing
    says: 2 dice
