title: An ability that is always on
summary: Gus’s card protects him without any action.
rules: [abilities]
start:
  timeline: [Long Watch]
  elder: [Gus*, Jun]
  mid-life: [Ben, Dev]
  young: [Cleo, Hana]
  rule: abilities
  remark: Ben is watching Gus, whose card says that it is always on.
steps:
  - try: use Gus
    refused: always-on
  - play: end
    run: suspicion
    title: Suspicion
    rule: abilities
    remark: It works for as long as he is Rift.
outcome: { elder: [Gus*, Jun], points: 2 }
