title: A tall column and an empty one
summary: One move leaves four young founders and no mid-life ones.
rules: [grid]
start:
  timeline: [Long Watch]
  elder: [Ben*, Jun]
  mid-life: [Gus]
  young: [Ada, Cleo, Dev]
  rule: grid
  remark: The young column already has three cards.
steps:
  - play: [use Ben, choose Gus]
    remark: Gus starts a fourth row.
  - show: grid
    remark: The young do not slide across. They are still young, and still two columns from the elders.
outcome: { mid-life: [], young: [Ada, Cleo, Dev, Gus] }
