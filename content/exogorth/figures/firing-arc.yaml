table:
  worm: exogorth-1
  xwing: { is: X-wing, from: worm, gap: 50, bearing: 65 }
  ywing: { is: Y-wing, from: worm, gap: 45, bearing: 130 }
  tie: { is: TIE Fighter, owner: second, from: worm, gap: 50, bearing: 245 }
  bomber: { is: TIE Bomber, owner: second, from: worm, gap: 45, bearing: 310 }
parts: [table, lines, band]
panels:
  - label: In every direction
    sight: all
    says: 4 attacks
