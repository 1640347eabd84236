title: Turning the ship
summary: Sway the captain, give her up, and the course holds whoever follows.
rules: [action-change-course]
start:
  elder: [Hana, Gus]
  mid-life: [Eli*, Cleo]
  young: [Ada, Dev]
  rule: action-change-course
  remark: The ship is bound for Mariposa, and Hana is captain.
steps:
  - try: change course
    refused: captain-not-rift
  - play: Eli sways Hana
    remark: Now the captain is yours.
  - play: change course
    remark: It costs an action, and Hana herself.
  - play: end
    run: round-end
    title: The course holds
    rule: action-change-course
    remark: Gus is captain now, and Directorate. He cannot turn the ship back.
outcome: { destination: axios, elder: [Gus], captain: Gus, stackBottom: Hana }
