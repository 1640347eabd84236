table:
  worm: { is: exogorth-1, angle: 90 }
  ship: { is: ship-small, angle: 90, on: worm, shift: [-60, 12] }
parts: [table, ghosts]
caption: The maneuver began at the dashed outline.
panels:
  - label: Passing over it
    move: { id: ship, on: worm, shift: [60, 12] }
    says: No damage
  - label: Ending on it
    move: { id: ship, on: worm, shift: [36, 12] }
    says: 1 damage
