title: A discard is a promotion
summary: When a founder is discarded, everyone below them shifts up a rank.
rules: [discard]
start:
  elder: [Cleo, Ada*, Jun]
  mid-life: [Dev*, Gus]
  young: [Hana]
  rule: discard
  remark: Ada is stuck under Cleo.
steps:
  - show: points
    remark: In the second row, Ada is worth only 1.
  - play: [use Dev, choose Cleo]
    rule: discard
    remark: Cleo goes under the stack, and her column closes up. Nobody is drawn to take her place.
  - show: points
    remark: Ada is now worth 2, and she is captain.
outcome: { elder: [Ada*, Jun], points: 4, captain: Ada, stackBottom: Cleo }
