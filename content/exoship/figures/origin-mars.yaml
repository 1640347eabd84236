start: { elder: [Ada], mid-life: [Ben], young: [Dev], origin: mars, round: 1, step: event-text }
columns: [elder, mid-life, young]
parts: [timeline, event]
panels:
  - play: choose Ben
    says: Ben is swayed
