title: The right person
summary: Replace a founder, use an ability, and count your points.
rules: [action-replace, action-ability, points]
grade: lesson
intro:
  - Your founders score 2 points in the top row, and 1 lower down.
  - Jun’s arrow is no use here. But an action can also use a Rift founder’s ability, or replace them with the top card of the stack.
start:
  elder: [Eli, Gus]
  mid-life: [Ivo, Kit]
  young: [Hana, Jun*]
  stack: [Cleo]
goal: { points: 3 }
hints:
  - Tap the top of the stack to read Cleo’s ability.
  - Tap Jun and choose Replace. Cleo comes in as Rift.
solution: [replace Jun, use Cleo, end]
moral: Replacing keeps the side and the rank, so it costs you nothing but the action.
