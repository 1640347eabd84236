title: Two watchers
summary: Survive Suspicion with two founders in danger.
rules: [suspicion, move]
grade: easy
intro:
  - Ben is watching Ada, and Gus is watching Jun.
start:
  round: 3
  timeline: [Long Watch, Quiet Years]
  elder: [Ivo, Ada*]
  mid-life: [Hana*, Ben]
  young: [Gus, Jun*]
  stack: [Fay, Eli, Kit, Cleo, Dev]
goal: { riftFounders: 3, noLosses: true }
hints:
  - Only one of the watchers can be swayed. Read what he can do for you.
  - Gus points down. Where would that do no harm?
solution: [Ada sways Ben, use Ben, choose Gus, end]
moral: Moving a founder to their own generation sends them to the bottom, where a downward arrow sees nobody.
