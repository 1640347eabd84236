table:
  worm: exogorth-1
  xwing: { is: X-wing, from: worm, gap: 58, bearing: up }
parts: [table, lines]
panels:
  - label: An obstacle
    table: { rock: { is: asteroid-1, between: [worm, xwing] } }
    sight: xwing
    says: 2 dice
  - label: A ship
    table: { ship: { is: ship-small, angle: 90, between: [worm, xwing] } }
    sight: xwing
    says: 2 dice
  - label: A squadron
    table: { tie: { is: TIE Fighter, owner: second, between: [worm, xwing], aside: 11 } }
    sight: xwing
    says: 3 dice
