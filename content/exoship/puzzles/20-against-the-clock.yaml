title: Against the clock
summary: In hard mode, deploy the ring, turn the ship and win in two rounds.
rules: [hard-mode, replace, win]
grade: hard
intro:
  - This is hard mode. Next round the Audit replaces the captain, and its diagram strikes the mid-life column.
start:
  round: 4
  cruise: true
  timeline: [Long Watch, Whispers, Purge, Audit]
  elder: [Ada, Fay]
  mid-life: [Kit*, Hana]
  young: [Ben*, Gus]
  stack: [Cleo, Dev, Ivo, Eli, Jun]
goal: { win: true, round: 5 }
hints:
  - One sway deploys the ring. It is tempting to change course straight away, but that would cost Ada her heir.
  - The Audit leaves a Rift captain Rift. The diagram will take Ben, so have someone ready under him.
solution: [Kit sways Ada, Ben sways Gus, end, change course, Gus sways Hana, end]
moral: Being able to turn the ship is no reason to do it yet.
