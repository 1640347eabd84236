table:
  worm: exogorth-1
  xwing: { is: X-wing, from: worm, gap: 62, bearing: left }
  tie: { is: TIE Fighter, owner: second, from: worm, gap: 62 }
panels:
  - label: Whoever chooses it, neither side is spared
    choose: worm
    names: { xwing: First player’s, tie: Second player’s }
    says: 2 attacks
