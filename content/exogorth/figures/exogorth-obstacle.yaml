table:
  rock: { is: asteroid-2, angle: 90 }
  worm: { is: exogorth-1, touching: rock }
panels:
  - label: A ship lands on it
    table: { ship: { is: ship-small, on: worm, shift: [40, 90] } }
    move: { id: ship, on: worm, shift: [40, 0] }
    says: 1 damage
  - label: A squadron is near it
    table: { xwing: { is: X-wing, from: worm, gap: 26 } }
    sight: xwing
    says: 3 dice
