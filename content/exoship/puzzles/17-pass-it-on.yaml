title: Pass it on
summary: Borrow an ability that you do not have yet.
rules: [abilities, points]
grade: medium
intro:
  - It is the last round, at Axios. You have 4 points, and Fay and Kit stand where you would like to be.
start:
  round: 6
  destination: axios
  elder: [Ivo*, Dev*]
  mid-life: [Kit, Hana]
  young: [Fay, Jun*]
  stack: [Ben, Ada, Cleo, Gus, Eli]
goal: { win: true }
hints:
  - Ivo can sway anyone, and Dev will take his place. Read the abilities of those he might choose.
  - Jun must reach the top row, which would also take him out from under Hana’s arrow.
solution: [use Ivo, choose Kit, use Kit, choose Fay, end]
moral: When you choose whom to sway, you are also choosing your next action.
