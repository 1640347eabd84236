title: A sway with no arrow
summary: When card text says to sway, the text chooses who can be reached.
rules: [sway]
start:
  elder: [Ada, Jun]
  mid-life: [Cleo*, Dev, Hana]
  young: [Gus]
  rule: sway
  remark: Cleo’s ability sways another founder of her own generation.
steps:
  - try: Cleo sways Hana
    refused: not-pointed-at
    remark: The sway action needs an arrow, and hers points the wrong way.
  - play: [use Cleo, choose Hana]
    rule: sway
    remark: The keyword needs none. Hana simply flips where she stands.
outcome: { mid-life: [Cleo*, Dev, Hana*], points: 3 }
