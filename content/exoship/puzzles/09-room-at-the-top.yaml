title: Room at the top
summary: Win in the last round that can turn the ship.
rules: [win, discard, lose-mariposa]
grade: easy
intro:
  - You have 6 points, but next round the ship lands on Mariposa. Turning it will cost you Eli.
start:
  round: 5
  timeline: [Quiet Years, Long Watch, Whispers, Census]
  elder: [Eli*, Kit, Ben*]
  mid-life: [Gus*]
  young: [Hana, Ada*]
  stack: [Jun, Dev, Cleo, Fay, Ivo]
goal: { win: true }
hints:
  - Nobody has a useful arrow yet.
  - Picture the grid after Eli has gone. Whom does Gus point at then?
solution: [change course, Gus sways Kit, end]
moral: Order matters. A discard shifts a whole column, and gives every arrow aimed at it a new target.
