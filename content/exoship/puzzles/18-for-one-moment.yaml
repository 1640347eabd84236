title: For one moment
summary: Deploy the ring and change course, with only $(actions) actions.
rules: [inner-ring, hard-mode]
grade: hard
intro:
  - This is hard mode. You need three Rift founders in a line, then a Rift captain, then the change of course.
start:
  round: 3
  cruise: true
  timeline: [Long Watch, Quiet Years]
  elder: [Eli, Ada]
  mid-life: [Ivo*, Dev]
  young: [Ben*, Jun]
  stack: [Hana, Gus, Cleo, Kit, Fay]
goal: { at: any-time, ring: true, axios: true }
hints:
  - One action must do two jobs, and the line of three need not last.
  - Ivo’s ability has two sentences. Look at the grid between them.
solution: [use Ivo, choose Eli, change course]
moral: The ring can deploy at any time. On our reading, that includes the gap between two sentences of a card.
