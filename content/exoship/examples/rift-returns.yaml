title: Rift returns
summary: With nobody left in round 3, the free sway takes a captain who stands alone.
rules: [free-sway]
start:
  round: 3
  step: free-sway
  elder: [Cleo]
  mid-life: [Gus, Ada]
  young: [Hana, Eli, Dev]
  rule: free-sway
  remark: It is round 3, and Rift has been wiped out. The Action phase is about to begin.
steps:
  - show: moves
    of: [Cleo, Ada, Dev]
    remark: You have three choices, the bottom card of each column.
  - try: free sway Gus
    refused: not-lowest
  - play: free sway Cleo
    remark: Alone in her column, the captain is also its lowest rank. You still have both actions.
outcome: { elder: [Cleo*], captain: Cleo, actions: 2 }
