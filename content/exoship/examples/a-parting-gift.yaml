title: A parting gift
summary: A watched founder recruits another before Suspicion takes her.
rules: [suspicion]
start:
  actions: 1
  elder: [Dev, Gus]
  mid-life: [Cleo*, Kit]
  young: [Hana, Jun]
  rule: suspicion
  remark: Dev is pointing at Cleo. During the Action phase, that does nothing.
steps:
  - play: Cleo sways Hana
    remark: She acts like any other Rift founder.
  - play: end
    run: suspicion
    title: Suspicion
    rule: suspicion
    remark: Only now is she discarded. Hana stays Rift.
outcome: { mid-life: [Kit], young: [Hana*, Jun] }
