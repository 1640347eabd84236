title: An understudy
summary: Turn the ship without losing the top row.
rules: [points, action-change-course]
grade: easy
intro:
  - You have 7 points. Changing course will take 2 of them, and none of your arrows has anyone to sway.
start:
  round: 5
  timeline: [Quiet Years, Long Watch, Whispers, Census]
  elder: [Kit*]
  mid-life: [Eli*, Dev, Ivo]
  young: [Fay*, Ben*]
  stack: [Cleo, Ada, Hana, Jun, Gus]
goal: { win: true }
hints:
  - Three founders are enough, if each of them tops a column.
  - One of the young can go wherever she likes.
solution: [use Fay, choose Fay to elder, change course, end]
moral: Two founders in one column are worth 3. In two columns, they can be worth 4.
