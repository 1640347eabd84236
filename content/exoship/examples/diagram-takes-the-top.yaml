title: Only the top card
summary: One diagram hits a Rift founder, and the next one misses.
rules: [event-diagram]
start:
  step: event-diagram
  elder: [Ada*, Cleo*]
  mid-life: [Gus, Eli]
  young: [Hana, Dev*]
  rule: event-diagram
  remark: Quiet Years marks the elders, and both of them are Rift.
steps:
  - run: step
    remark: Ada goes. Cleo is now on top, but the diagram strikes only once.
    expect: { elder: [Cleo*] }
  - play: end
    run: event-text
    title: On to the next event
    rule: round-order
    remark: Long Watch marks the mid-life column, where Hana and Dev now are.
  - run: step
    remark: The diagram does not look past Hana to find Dev.
outcome: { round: 3, mid-life: [Hana, Dev*] }
