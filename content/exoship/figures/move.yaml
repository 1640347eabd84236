start: { mid-life: [Ben, Eli], young: [Dev], timeline: [Reassignment], step: event-text }
columns: [mid-life, young]
parts: [labels]
panels:
  - label: Move Ben to the young
  - label: He joins at the bottom
    follows: true
    run: event-text
    expect: { mid-life: [Eli], young: [Dev, Ben] }
    says: [Ben moves, Eli shifts up]
