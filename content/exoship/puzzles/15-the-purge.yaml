title: The purge
summary: Choose which of your own founders to lose, and still win.
rules: [event-text, event-diagram]
grade: medium
intro:
  - The Purge makes you discard a Rift founder. Then its diagram strikes the young. The ship is already bound for Axios.
start:
  round: 5
  step: event-text
  destination: axios
  timeline: [Long Watch, Census, Whispers, Purge]
  elder: [Jun*]
  mid-life: [Dev, Eli, Fay*]
  young: [Ada*, Cleo*]
  stack: [Ben, Hana, Ivo, Kit, Gus]
goal: { win: true }
hints:
  - Ada is doomed anyway. But if you give her to the text, the diagram takes Cleo as well.
  - You will have three founders, so all must be in the top row, and the one in the middle must not be watched.
solution: [choose Fay, Jun sways Dev, use Dev, choose Eli, end]
moral: Giving up the founder who is about to be taken only puts the next one in line.
