title: Arrows with no target
summary: One arrow points into an empty space, and another off the grid.
rules: [influence-arrow]
start:
  elder: [Eli, Ada*]
  mid-life: [Cleo]
  young: [Jun*, Dev, Hana]
  rule: influence-arrow
  remark: Ada and Jun both point right.
steps:
  - try: Ada sways Dev
    refused: not-pointed-at
    remark: Dev is the next card that way, but there is a gap between them.
  - try: Jun sways Eli
    refused: not-pointed-at
    remark: An arrow does not wrap round to the other side.
outcome: { points: 3, actions: 2 }
