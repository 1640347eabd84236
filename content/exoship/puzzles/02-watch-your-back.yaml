title: Watch your back
summary: Their arrows are dangerous. Keep your people out of sight.
rules: [suspicion, influence-arrow]
grade: lesson
steps:
  - start: &watched
      elder: [Chiyo*, Esi]
      mid-life: [Bastian, Hugo]
      young: [Greta, Joss]
    show: [arrows, ghosts, actions]
    say: When a Directorate founder’s solid arrow points at one of yours, yours is *watched*. Who is watching Chiyo? Tap them.
    tap: watcher
    unaided: true
  - warn: [suspicion]
    say: Yes, Bastian. A tag on Chiyo warns you. See what happens if you ignore it. Press End round.
    play: end
  - run: suspicion
    say: Every round ends with *Suspicion*. Each watched founder is *discarded*, and leaves the table. Chiyo is gone, and Esi slides up.
    expect: { elder: [Esi] }
  - start: *watched
    say: Try that round again. A founder who joins you stops watching, so have Chiyo sway Bastian.
    play: Chiyo sways Bastian
    unaided: true
  - say: Chiyo is safe, but now Hugo is watching Bastian. You have one action left. Save Bastian.
    expect: { actions: 1 }
    play: Bastian sways Hugo
    unaided: true
  - say: Nobody is watched now. Press End round.
    play: end
  - run: suspicion
    say: Suspicion took nobody. Before you end a round, always look for the Watched tag.
    expect: { elder: [Chiyo*, Esi], mid-life: [Bastian*, Hugo*] }
