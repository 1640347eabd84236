title: No room left
summary: Two ships leave room for only one displaced squadron, so the others go behind it and on top.
rules: [place-displace]
intro: Three X-wings sit in a narrow lane between two ships, at the edge of the play area.
table:
  rock: { is: asteroid-1, at: [400, 15] }
  port: { is: ship-medium, name: the left ship, at: [338, 82] }
  starboard: { is: ship-medium, name: the right ship, at: [462, 82] }
  one: { is: X-wing, name: Red 1, at: [387, 76] }
  two: { is: X-wing, name: Red 2, at: [413, 53] }
  three: { is: X-wing, name: Red 3, at: [387, 30] }
steps:
  - title: Place the exogorth
    remark: It lands on all three.
    place: { id: worm, is: exogorth-2, touching: rock, bearing: down }
  - title: Against it
    remark: The lane is only wide enough for one.
    displace: { id: one, touching: worm, bearing: down }
  - title: The second row
    remark: Red 2 cannot reach the exogorth’s edge, so it may go against Red 1.
    displace: { id: two, touching: one, bearing: down }
  - title: Or on top
    remark: A squadron may sit on an obstacle, and an exogorth is one.
    displace: { id: three, on: worm, shift: [0, -8] }
outcome:
  one: { touching: [worm] }
  two: { touching: [], inRange: true }
  three: { dice: 3 }
