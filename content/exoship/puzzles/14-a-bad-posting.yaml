title: A bad posting
summary: Plan through Suspicion, ageing and an event.
rules: [event-text, event-diagram, births]
grade: medium
intro:
  - The next event is Reassignment. It moves the top mid-life founder to the young, and then its diagram strikes the mid-life column.
start:
  timeline: [Census, Reassignment]
  elder: [Fay*, Jun]
  mid-life: [Ada, Eli*]
  young: [Gus, Kit*]
  stack: [Cleo, Hana, Dev, Ben, Ivo]
goal: { at: action-phase, round: 3, points: 6 }
hints:
  - Gus and Kit will be mid-life by then. The top one is only moved. It is the second who meets the diagram.
  - Kit can put Gus underneath him, and that gives his own arrow a new target.
solution: [use Kit, choose Gus, Kit sways Ada, end]
moral: The text comes before the diagram, so the top of the marked column can be the safest place in it.
