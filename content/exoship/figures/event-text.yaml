start: { elder: [Ada], mid-life: [Ben], young: [Fay], timeline: [Whispers], step: event-text }
columns: [elder, mid-life, young]
parts: [timeline, event]
panels:
  - run: event-text
    says: Fay is swayed
