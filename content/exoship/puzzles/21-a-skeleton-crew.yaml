title: A skeleton crew
summary: Win in two rounds, with two founders and a diagram waiting for your captain.
rules: [refill, event-diagram, win]
grade: hard
intro:
  - Next round, Whispers sways the lowest young founder, and its diagram takes a Rift captain.
start:
  round: 4
  timeline: [Long Watch, Census, Quiet Years, Whispers]
  elder: [Ada]
  mid-life: [Kit*, Fay]
  young: [Gus, Jun, Ivo*]
  stack: [Hana, Ben, Cleo, Eli, Dev]
goal: { win: true, round: 5 }
hints:
  - You will need both of next round’s actions for points, so turn the ship now.
  - With no elder to die, the only young founder will be the refill, in the top row. Then Ivo can start a chain.
solution: [Kit sways Ada, change course, end, use Ivo, choose Gus, Gus sways Fay, end]
moral: In a column of one, the lowest rank is also the highest, and worth 2.
