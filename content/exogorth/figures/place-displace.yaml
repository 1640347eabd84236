table:
  rock: { is: asteroid-1, angle: 90 }
  xwing: { is: X-wing, on: rock, shift: [56, -24] }
  tie: { is: TIE Fighter, owner: second, on: rock, shift: [62, 20] }
parts: [table, marks]
panels:
  - label: One player places it
    place: { id: worm, is: exogorth-1, touching: rock }
    says: 2 displaced
  - label: The other sets them down
    follows: true
    first: [{ displace: { id: xwing, touching: worm, bearing: 50 } }]
    displace: { id: tie, touching: worm, bearing: 125 }
    says: Touching it
