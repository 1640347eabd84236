title: An early win
summary: Seven points in round 4, and two more for the steps not travelled.
rules: [win, points, early-bonus, scale-of-success]
start:
  round: 4
  actions: 1
  destination: axios
  elder: [Ada*, Gus]
  mid-life: [Ben, Eli*]
  young: [Cleo*, Dev]
  rule: win
  remark: It is round 4, and the ship is already bound for Axios.
steps:
  - show: points
    remark: The top row is worth 2 a card and the others 1. You are a point short.
  - play: Ada sways Ben
    remark: That adds 2, and takes away the only arrow that threatened you.
  - play: end
    run: suspicion
    title: Suspicion
    rule: suspicion
  - run: step
    remark: You have won. The ship had two slides to go, one to the last event and one to Axios.
outcome: { result: win, points: 7, bonus: 2, score: 9, band: Rift utopia }
