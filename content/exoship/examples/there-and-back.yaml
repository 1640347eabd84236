title: There and back
summary: A second change of course undoes the first.
rules: [action-change-course]
start:
  timeline: [Long Watch]
  elder: [Ada*, Cleo*]
  mid-life: [Gus, Dev]
  young: [Hana, Kit]
  rule: action-change-course
  remark: Both elders are Rift.
steps:
  - play: change course
    remark: Cleo follows Ada as captain, so the action is open again.
    expect: { destination: axios, captain: Cleo }
  - play: change course
    title: Change course again
    remark: It is legal. It has cost you two founders and a round, to get nowhere.
outcome: { destination: mariposa, elder: [], points: 0 }
