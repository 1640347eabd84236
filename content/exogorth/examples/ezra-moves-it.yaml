title: Ezra moves it
summary: A moved exogorth must stay within the distance and land on nothing, but need not touch an obstacle.
rules: [obstacle-move]
intro: Ezra Bridger is aboard the ship, and wants the exogorth nearer the enemy TIE Fighter.
table:
  rock: asteroid-2
  worm: { is: exogorth-1, touching: rock, bearing: right }
  ship: { is: ship-small, name: Ezra’s ship, from: worm, gap: 45, bearing: 210 }
  tie: { is: TIE Fighter, owner: second, from: worm, gap: 92, bearing: 65 }
steps:
  - title: Too far
    remark: Its tail is inside distance 2, but all of it has to be.
    move: { id: worm, ship: ship, shift: [138, 35] }
    refused: obstacle-move
  - title: Not on a squadron
    remark: Placing displaces squadrons. Ezra’s move does not.
    move: { id: worm, ship: ship, on: tie, shift: [-24, 14] }
    refused: obstacle-move
  - title: Into open space
    remark: It need not touch an obstacle, and it will attack from here.
    move: { id: worm, ship: ship, shift: [80, 10], angle: 320 }
outcome:
  worm: { touching: [] }
  tie: { dice: 3 }
