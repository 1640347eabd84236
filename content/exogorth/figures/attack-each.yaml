table:
  worm: exogorth-1
  xwing: { is: X-wing, from: worm, gap: 56, bearing: 255 }
  tie: { is: TIE Fighter, owner: second, from: worm, gap: 50, bearing: 305 }
  ywing: { is: Y-wing, from: worm, gap: 54, bearing: 60 }
  far: { is: TIE Bomber, owner: second, from: worm, gap: 100, bearing: 100 }
parts: [table, lines, band]
panels:
  - sight: all
    says: 3 attacks
