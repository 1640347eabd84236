title: Straight back
summary: With an empty stack, a replaced founder replaces herself.
rules: [action-replace]
start:
  timeline: [Long Watch]
  elder: [Ada*, Jun, Cleo, Dev]
  mid-life: [Eli, Kit, Gus, Hana]
  young: [Ivo, Ben, Fay]
  rule: action-replace
  remark: Every founder is in play, so the stack is empty. It takes a bigger crew than our deck deals.
steps:
  - play: replace Ada
    remark: She is the bottom card of the stack, and so its top card too. You have only lost an action.
outcome: { elder: [Ada*, Jun, Cleo, Dev], stack: [], actions: 1 }
