title: Two moves
summary: A moved founder lands at the bottom of the named column, even if it is their own.
rules: [move]
start:
  timeline: [Long Watch]
  elder: [Ben*, Gus]
  mid-life: [Kit, Cleo*]
  young: [Ada, Dev*]
  rule: move
  remark: Ben can move any other founder to the young generation. Cleo and Dev are both stuck in the second row.
steps:
  - play: [use Ben, choose Kit]
    title: Move Kit to another column
    rule: move
    remark: Kit joins the young at the bottom, still Directorate. Cleo takes the top place.
    expect: { mid-life: [Cleo*], young: [Ada, Dev*, Kit] }
  - play: [use Ben, choose Ada]
    title: Move Ada within her column
    rule: move
    remark: Ada is young already, so for her the move is a demotion. Rift now holds the whole top row.
outcome: { young: [Dev*, Kit, Ada], points: 6 }
