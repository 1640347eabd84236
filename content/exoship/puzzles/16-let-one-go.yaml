title: Let one go
summary: Two founders are watched, and somebody has to go.
rules: [suspicion, win]
grade: medium
intro:
  - It is the last round, at Axios. Jun is watching Eli, and Ivo is watching Ada.
start:
  round: 6
  destination: axios
  elder: [Eli*, Ben*]
  mid-life: [Jun, Ada*, Ivo]
  young: [Gus]
  stack: [Hana, Dev, Cleo, Kit, Fay]
goal: { win: true }
hints:
  - You do not need everyone. You need the top row.
  - One swap takes Ada to safety, turns Jun’s arrow on someone cheaper, and gives her a target.
solution: [use Ada, choose Jun, Ada sways Gus, end]
moral: Suspicion is a price, not a defeat. Sometimes the best move chooses who pays it.
