title: No room left
summary: Ships and the table's edge leave room for only one displaced squadron, so the others go behind it or on top.
rules: [place-displace]
intro: Three TIE Fighters sit in a lane between two ships, at the edge of the play area.
table:
  rock: { is: asteroid-1, at: [400, 15] }
  port: { is: ship-medium, name: Left ship, at: [333, 66] }
  starboard: { is: ship-medium, name: Right ship, at: [467, 66] }
  a: { is: TIE Fighter, name: TIE A, at: [382.5, 42] }
  b: { is: TIE Fighter, name: TIE B, at: [417.5, 42] }
  c: { is: TIE Fighter, name: TIE C, at: [400, 74] }
steps:
  - title: Place the exogorth
    remark: It lands on all three.
    place: { id: worm, is: exogorth-2, touching: rock, bearing: down }
  - title: Against it
    remark: The mouth of the lane has room for one.
    displace: { id: a, touching: worm, bearing: down }
  - title: Against it again
    remark: A squadron may sit on an obstacle, so the asteroid gives one more spot.
    displace: { id: b, at: [400, 17] }
  - title: The second row
    remark: Now no spot is left around the exogorth.
    displace: { id: c, touching: a, bearing: down }
outcome:
  a: { touching: [worm] }
  c: { touching: [], inRange: true }
