title: Lifted into danger
summary: An event’s text promotes a Rift founder just in time for its diagram.
rules: [event-text, event-diagram]
start:
  step: event-text
  timeline: [Reassignment]
  elder: [Gus, Eli]
  mid-life: [Cleo, Ada*]
  young: [Hana, Dev]
  rule: event-text
  remark: This event’s diagram marks the mid-life column. Ada looks safe there, under Cleo.
steps:
  - run: step
    remark: But the text comes first, and it takes her cover away.
    expect: { mid-life: [Ada*] }
  - run: step
    remark: The diagram looks at the grid as it is now.
outcome: { mid-life: [], young: [Hana, Dev, Cleo], stackBottom: Ada }
