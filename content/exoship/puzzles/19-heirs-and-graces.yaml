title: Heirs and graces
summary: Plan two rounds, with one founder watched from both sides.
rules: [births, refill, win]
grade: hard
intro:
  - Hana and Fay are both watching Dev. Next round comes Whispers, and then the ship lands.
start:
  round: 4
  timeline: [Quiet Years, Census, Reassignment, Whispers]
  elder: [Cleo*, Hana]
  mid-life: [Ivo, Dev*]
  young: [Eli, Fay]
  stack: [Jun, Gus, Kit, Ben, Ada]
goal: { win: true, round: 5 }
hints:
  - Leave Ivo alone for now. As a Directorate captain, he is a shield against the next diagram.
  - Each Rift elder leaves a Rift heir. And if the crew is one short, Whispers will sway the refill.
solution: [use Cleo, use Dev, choose Fay, end, Dev sways Ivo, change course, end]
moral: An elder who is about to die is still worth swaying, for the heir.
