start: { step: event-diagram }
columns: [elder]
parts: [diagram, labels]
panels:
  - label: Rift on top
    start: { elder: [Ada*, Cleo] }
    run: event-diagram
    ahead: true
    says: Ada is discarded
  - label: Directorate on top
    start: { elder: [Cleo, Ada*] }
    run: event-diagram
    ahead: true
    says: Nobody is discarded
