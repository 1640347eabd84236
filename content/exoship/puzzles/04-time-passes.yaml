title: Time passes
summary: Between your turns everyone ages, and an event strikes.
rules: [births, event-diagram, captain]
grade: lesson
intro:
  - When the next round begins, every column ages one step to the left, and the elders die. The new top elder is captain.
  - Then comes an event. The diagram on Quiet Years will discard the top elder, if that founder is Rift.
start:
  timeline: [Long Watch, Quiet Years]
  elder: [Ada*, Gus]
  mid-life: [Hana, Kit]
  young: [Cleo, Dev]
goal: { at: action-phase, round: 3, riftCaptain: true }
hints:
  - Ada will be gone. Next round’s captain is in the middle column now.
  - If Hana is Rift, the diagram will take her. Who is captain then?
solution: [Ada sways Hana, Hana sways Kit, end]
moral: Ada died, but left a Rift heir among the young. Only a discard really costs you a founder.
