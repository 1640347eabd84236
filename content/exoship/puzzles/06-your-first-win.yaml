title: Your first win
summary: Put it together, with six points and the right course.
rules: [win, early-bonus]
grade: lesson
intro:
  - You win when a round ends with 6 or more points and the ship bound for Axios. The sooner you do it, the bigger your bonus.
  - You have 5 points, and this round and the next before the ship reaches Mariposa.
start:
  round: 4
  elder: [Ada*, Jun*]
  mid-life: [Cleo*, Gus]
  young: [Hana, Dev]
goal: { win: true, round: 5 }
hints:
  - You can do it this round. Changing course costs only 1 point, because Jun shifts up to the top row.
  - Cleo can reach a card that is worth 2.
solution: [Cleo sways Hana, change course, end]
moral: That is the whole game. You are ready to play one from the deal.
