start: { young: [Fay], timeline: [Whispers], step: event-text }
columns: [young]
panels:
  - label: Sway Fay
    says: Fay is Directorate
  - label: Her card turns over
    follows: true
    run: event-text
    says: Fay is Rift
