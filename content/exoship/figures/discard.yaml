start: { elder: [Ada*, Cleo], timeline: [Purge], step: event-text }
columns: [elder]
parts: [stack]
panels:
  - label: Discard Ada
  - label: Cleo shifts up
    follows: true
    run: event-text
    expect: { elder: [Cleo], stackBottom: Ada }
    says: Ada goes under the stack
