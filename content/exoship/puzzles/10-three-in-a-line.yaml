title: Three in a line
summary: Deploy the inner ring with founders who are scattered.
rules: [inner-ring, move]
grade: easy
intro:
  - This is hard mode. The ring deploys as soon as one row or one column holds three Rift founders.
start:
  cruise: true
  elder: [Ivo, Fay*, Jun]
  mid-life: [Eli]
  young: [Hana, Ben*]
  stack: [Dev, Ada, Gus, Kit, Cleo]
goal: { at: any-time, ring: true }
hints:
  - The second row has an empty place in it.
  - If Fay fills that place, who shifts up into hers?
solution: [Fay sways Jun, use Fay, choose Fay to mid-life]
moral: One move changes two places, the one that a founder takes and the one that they leave.
