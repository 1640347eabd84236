start: { elder: [Ada*], stack: [Gus], timeline: [Audit], step: event-text }
columns: [elder]
parts: [stack]
panels:
  - label: Replace Ada
    says: Ada is Rift
  - label: Same place, same side
    follows: true
    run: event-text
    says: Gus joins as Rift
