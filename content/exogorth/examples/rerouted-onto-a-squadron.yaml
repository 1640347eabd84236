title: Rerouted onto a squadron
summary: Grav Shift Reroute may move an obstacle onto a squadron, which is displaced.
rules: [obstacle-move, place-displace]
intro: The fleets are deployed for Infested Fields, and the first player’s Grav Shift Reroute can reach this asteroid.
table:
  rock: asteroid-3
  prize: { is: objective, on: rock }
  tie: { is: TIE Fighter, owner: second, on: rock, shift: [105, 0] }
steps:
  - title: Onto the TIE Fighter
    remark: No other move may end on a squadron. The objective token comes along.
    move: { id: rock, shift: [72, 0], reroutedBy: first }
  - title: Set it down
    remark: The other player chooses where, against the asteroid or on it.
    displace: { id: tie, touching: rock, bearing: up }
outcome:
  tie: { touching: [rock] }
  prize: { touching: [rock] }
