title: Watch your back
summary: Directorate arrows remove your founders at the end of the round.
rules: [suspicion, influence-arrow]
grade: lesson
intro:
  - Every round ends with Suspicion. Each Rift founder that a Directorate arrow points at is discarded.
  - Ben is pointing at Ada. Make everyone safe, then press End round.
start:
  timeline: [Long Watch]
  elder: [Ada*, Gus]
  mid-life: [Ben, Eli]
  young: [Hana, Dev]
goal: { riftFounders: 2, noLosses: true }
hints:
  - A founder who has been swayed stops watching.
  - Once Ben is yours, see who is pointing at him.
solution: [Ada sways Ben, Ben sways Eli, end]
moral: Before you end a round, follow every Directorate arrow. The table marks whom Suspicion would take.
