title: Follow the arrows
summary: Two sways in a chain, the second by the founder who was just recruited.
rules: [action-sway, two-actions]
start:
  timeline: [Long Watch]
  elder: [Ada*, Cleo]
  mid-life: [Ben, Eli]
  young: [Dev, Hana]
  rule: action-sway
  remark: Ada is your only founder, and you have $(actions) actions.
steps:
  - try: Ada sways Cleo
    refused: not-pointed-at
    remark: Being next to her is not enough.
  - play: Ada sways Ben
    remark: One action flips one card. Ben’s Rift arrow points at Eli, but nothing happens by itself.
  - play: Ben sways Eli
    remark: Ben may act at once, for your second action.
  - try: Eli sways Cleo
    refused: no-actions-left
    remark: Eli points at Cleo, but the chain ends here.
outcome: { elder: [Ada*, Cleo], mid-life: [Ben*, Eli*], actions: 0 }
