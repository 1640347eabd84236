table:
  worm: exogorth-1
  xwing: { is: X-wing, from: worm, gap: 52, bearing: left }
  ywing: { is: Y-wing, from: worm, gap: 52 }
panels:
  - label: It has no front, sides or rear
    choose: worm
    names: { worm: One hull zone, xwing: Behind, ywing: In front }
    says: 2 attacks
