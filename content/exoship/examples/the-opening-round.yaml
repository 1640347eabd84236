title: The first round
summary: One round from start to finish, with no Move phase.
rules: [round-order, first-round]
start:
  round: 1
  step: advance
  elder: [Eli, Jun]
  mid-life: [Ivo, Ada]
  young: [Hana, Dev]
  rule: round-order
  remark: The cards are dealt, and round 1 begins.
steps:
  - run: step
    remark: Nobody ages yet.
  - run: phase
    title: The Event phase
    remark: This phase is not skipped. Our Earth card just happens to be blank.
  - play: free sway Jun
    remark: The Action phase opens with your first recruit.
  - play: [Jun sways Ada, Ada sways Dev]
    title: $(Actions) actions
    remark: Each arrow leads to the next card along the row.
  - play: end
    run: round-end
    title: Suspicion, and the end of the round
    rule: suspicion
    remark: The three Directorate founders all point off the grid, so your three survive.
outcome: { elder: [Eli, Jun*], mid-life: [Ivo, Ada*], young: [Hana, Dev*], points: 3, round: 2 }
