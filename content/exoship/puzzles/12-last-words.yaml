title: Last words
summary: Find two more points in the final round at Axios.
rules: [lose-axios, action-ability]
grade: medium
intro:
  - The ship is at Axios, so this round is the last. You have 4 points, and Kit is watching Ivo.
start:
  round: 6
  destination: axios
  elder: [Eli, Kit, Ivo*]
  mid-life: [Hana]
  young: [Fay*, Ben*]
  stack: [Ada, Dev, Jun, Cleo, Gus]
goal: { win: true }
hints:
  - Hana is worth 2, and she is watching Fay. Only one founder can reach her.
  - Ivo’s ability is the end of him. Has he anything to do first?
solution: [Ivo sways Kit, use Ivo, choose Hana, end]
moral: A founder may act twice. Use their arrow before you give them up.
