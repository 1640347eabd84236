title: The perfect voyage
summary: From a fresh deal, win in only three rounds.
rules: [early-bonus, win]
grade: hard
intro:
  - A new game, and six actions to win it with. There is not one to spare.
start: { seed: two }
goal: { win: true, round: 3 }
hints:
  - You want two Rift elders in round 3, and an heir in the top row. Today, Hana and Jun are those elders.
  - Ada can recruit them both in round 2, from the top of the elder column. Spend round 1 getting her into place.
solution:
  - free sway Ada
  - use Ada
  - choose Ben
  - use Ada
  - choose Ivo
  - end
  - Ada sways Hana
  - Hana sways Jun
  - end
  - Eli sways Dev
  - change course
  - end
moral: Work backward from the grid that you want to end with.
