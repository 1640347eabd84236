table:
  worm: { is: exogorth-1, name: One hull zone }
  xwing: { is: X-wing, name: Behind, from: worm, gap: 52, bearing: left }
  ywing: { is: Y-wing, name: In front, from: worm, gap: 52 }
panels:
  - label: It has no front, sides or rear
    choose: worm
    says: 2 attacks
