table:
  worm: { is: exogorth-1, angle: 90 }
parts: [table, lines, band]
panels:
  - label: Its edge is in the band
    table: { xwing: { is: X-wing, from: worm, gap: 68, bearing: 75 } }
    sight: xwing
    says: At distance 1
  - label: All of it is outside
    table: { xwing: { is: X-wing, from: worm, gap: 84, bearing: 75 } }
    sight: xwing
    says: Out of range
