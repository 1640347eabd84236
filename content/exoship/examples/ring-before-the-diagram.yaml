title: Just before the diagram
summary: An event’s text completes a row, and the ring deploys before its diagram breaks it.
rules: [inner-ring]
start:
  cruise: true
  step: event-text
  timeline: [Whispers]
  elder: [Ada*, Gus, Eli]
  mid-life: [Cleo*, Kit]
  young: [Hana]
  rule: inner-ring
  remark: Whispers will sway Hana. Then its diagram will take Ada.
steps:
  - run: step
    rule: inner-ring
    remark: For a moment the top row is all Rift, and a moment is enough.
  - run: step
    remark: The row is broken, and the ring stays out.
outcome: { cruise: false, elder: [Gus, Eli], young: [Hana*] }
