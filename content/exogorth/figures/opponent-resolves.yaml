table:
  worm: exogorth-1
panels:
  - label: First player’s squadron
    table: { xwing: { is: X-wing, from: worm, gap: 34 } }
    attack: xwing
    says: Second player rolls
  - label: Second player’s squadron
    table: { tie: { is: TIE Fighter, owner: second, from: worm, gap: 34 } }
    attack: tie
    says: First player rolls
