title: Half a fever
summary: An event calls for an elder when there is none, and the rest of it still happens.
rules: [event-text]
start:
  step: event-text
  timeline: [Fever]
  mid-life: [Gus, Ada*, Cleo]
  young: [Dev*, Kit, Hana]
  rule: event-text
  remark: Fever discards an elder and then a young founder. There are no elders.
steps:
  - run: step
    remark: The first sentence does nothing. The second can be followed, so it must be.
  - run: step
    remark: The diagram is checked as usual.
outcome: { mid-life: [Gus, Ada*, Cleo], young: [Dev*, Kit], stackBottom: Hana }
