title: One card, two faces
summary: Flipping a founder changes their arrow and wakes their ability.
rules: [influence-arrow, abilities, affiliation]
start:
  timeline: [Long Watch]
  elder: [Ada*, Gus]
  mid-life: [Ben, Cleo]
  young: [Dev, Hana]
  rule: affiliation
  remark: Ada is Rift. Everyone else is Directorate. Keep your eye on Ben.
steps:
  - show: arrows
    of: [Ada, Ben]
    remark: They point at each other. Her arrow can recruit him, and his can get her discarded.
  - try: use Ben
    refused: ability-not-live
  - play: Ada sways Ben
    remark: Ada strikes first.
  - show: arrows
    of: [Ben]
    remark: His Rift face has a different arrow, and it now works for you.
  - show: abilities
    of: [Ben]
    remark: So does his ability.
outcome: { mid-life: [Ben*, Cleo], points: 4 }
