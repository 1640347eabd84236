title: A generation passes
summary: The four steps of a Move phase, with one Rift elder and a crew that is one short.
rules: [births, advance, deaths, refill]
start:
  round: 3
  step: advance
  elder: [Ada*, Ben]
  mid-life: [Cleo]
  young: [Dev*, Eli]
  stack: [Fay, Gus, Hana]
  rule: births
  remark: Five founders came through the last round. Of the two elders, Ada is Rift and Ben is not.
steps:
  - run: step
  - run: step
    remark: Every column slides one to the left. Two elders die, so two founders are born, row for row on the same sides.
    expect: { young: [Fay*, Gus] }
  - run: step
    remark: Only now do the dead go under the stack, top one first.
    expect: { stackBottom: Ben }
  - run: step
    remark: Births only make up for deaths, so the crew was still five. The sixth is always young and always Directorate.
outcome: { elder: [Cleo], mid-life: [Dev*, Eli], young: [Fay*, Gus, Hana] }
