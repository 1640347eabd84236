title: Five, until the next round
summary: A discarded founder’s place stays empty until the refill.
rules: [refill, discard]
start:
  elder: [Gus, Eli]
  mid-life: [Dev*, Ada]
  young: [Cleo, Hana]
  rule: refill
  remark: Six founders are in play.
steps:
  - play: [use Dev, choose Ada]
    rule: discard
    remark: Now there are five, and nobody is drawn.
    expect: { mid-life: [Dev*], stackTop: Ben }
  - play: end
    run: deaths
    title: The next Move phase
    rule: births
    remark: Two die and two are born, so there are still five.
  - run: step
    remark: The sixth arrives among the young, not where Ada was.
outcome: { elder: [Dev*], mid-life: [Cleo, Hana], young: [Ben, Fay, Ivo] }
