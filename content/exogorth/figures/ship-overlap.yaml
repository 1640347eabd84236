table:
  worm: exogorth-1
  ship: { is: ship-small, on: worm, shift: [60, 90] }
panels:
  - label: Overlapping it
    move: { id: ship, on: worm, shift: [36, 0] }
    says: 1 damage
  - label: Beside it
    move: { id: ship, on: worm, shift: [58, 0] }
    says: No damage
