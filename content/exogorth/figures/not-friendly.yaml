table:
  worm: exogorth-1
  xwing: { is: X-wing, name: First player’s, from: worm, gap: 62, bearing: left }
  tie: { is: TIE Fighter, name: Second player’s, owner: second, from: worm, gap: 62 }
panels:
  - label: Whoever chooses it, neither side is spared
    choose: worm
    says: 2 attacks
