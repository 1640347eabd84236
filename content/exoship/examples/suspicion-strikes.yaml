title: One phase from victory
summary: Six points and the right course, undone by two Directorate arrows.
rules: [suspicion, win]
start:
  round: 4
  actions: 0
  destination: axios
  elder: [Ada*, Eli]
  mid-life: [Cleo*, Gus]
  young: [Hana*, Ivo]
  title: So close
  rule: win
  remark: Rift holds the top row. That is 6 points with the ship bound for Axios, enough to win if it lasts the round.
steps:
  - show: suspicion
    remark: But Suspicion comes first, and two Directorate arrows point up.
  - play: end
    run: suspicion
    title: Suspicion strikes
    rule: suspicion
    remark: Both founders are discarded, and their accusers take their ranks.
  - run: step
    remark: Only now is the win tested.
outcome: { elder: [Eli], young: [Ivo], points: 2, result: playing }
