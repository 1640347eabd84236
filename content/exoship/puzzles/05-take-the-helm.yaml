title: Take the helm
summary: Win over the one founder who can turn the ship.
rules: [action-change-course, captain]
grade: lesson
steps:
  - start:
      round: 3
      elder: [Greta, Farid*]
      mid-life: [Dario, Amara]
      young: [Esi, Hugo]
    show: [arrows, ghosts, labels, actions, round, timeline, destination]
    focus: destination
    say: The ship is bound for *Mariposa*, a planet that is already somebody’s home. If it gets there, you lose. You must turn it to an empty one, *Axios*.
  - say: Only the *captain* can turn the ship. The captain is whoever is the top elder. Tap the captain.
    tap: captain
    unaided: true
  - show: [captain]
    say: Yes, Greta. But she is Directorate, and will not help you. Win her over.
    expect: { captain: Greta }
    play: Farid sways Greta
    unaided: true
  - say: Now Greta can *change course*. It costs an action, and she is discarded for it. Tap her.
    play: change course
  - focus: destination
    say: You are bound for Axios! Once is enough. The course holds, whoever is captain afterwards.
    expect: { destination: axios, captain: Farid }
