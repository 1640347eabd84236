title: The wrong captain
summary: Take the helm from a captain whom nobody can sway.
rules: [captain, move]
grade: medium
intro:
  - This is the last round in which the course can change, and Captain Eli is Directorate.
start:
  round: 5
  timeline: [Long Watch, Census, Whispers, Quiet Years]
  elder: [Eli, Ben*, Gus*]
  mid-life: [Ada*]
  young: [Dev*, Hana]
  stack: [Cleo, Kit, Fay, Ivo, Jun]
goal: { win: true }
hints:
  - There are two ways to get a Rift captain with one action. Count the points that each leaves you.
  - Eli does not need to be swayed, only to be somewhere else.
solution: [use Ben, choose Eli, change course, end]
moral: Clearing one Directorate card off the top promotes everyone under it, and the change of course does so again.
