start:
  {
    elder: [Ben, Cleo, Eli],
    mid-life: [Fay, Gus],
    young: [Jun],
    stack: [Kit, Ada, Ivo],
    timeline: [Whispers],
    step: advance,
  }
columns: [young]
parts: [arrows]
caption: The young column, through a round.
panels:
  - { label: Move, run: phase, says: 3 new }
  - { label: Event, follows: true, run: phase, says: Ivo is swayed }
  - { label: Action, follows: true, play: Ivo sways Ada, says: Ada is swayed }
  - { label: Suspicion, follows: true, play: end, run: suspicion, says: Ada is discarded }
