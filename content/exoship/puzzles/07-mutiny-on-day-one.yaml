title: Mutiny on day one
summary: Turn the ship in the very first round.
rules: [action-change-course, free-sway]
grade: easy
intro:
  - Nobody is Rift, and the free sway cannot reach the captain.
start:
  round: 1
  step: free-sway
  elder: [Ben, Hana]
  mid-life: [Cleo, Dev]
  young: [Fay, Gus]
goal: { at: any-time, axios: true }
hints:
  - One of your $(actions) actions must be Change course. That leaves one to get a Rift captain.
  - You do not have to sway the captain. You could become the captain.
solution: [free sway Hana, use Hana, change course]
moral: The captain is whoever tops the elders at that moment, however they got there.
