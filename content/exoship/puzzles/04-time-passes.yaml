title: Time passes
summary: Between rounds the crew grows old, and trouble strikes.
rules: [births, event-text, event-diagram]
grade: lesson
steps:
  - start:
      round: 1
      actions: 0
      timeline: [Hull Breach, Succession]
      elder: [Chiyo*, Esi]
      mid-life: [Greta*, Joss]
      young: [Dario, Amara]
      stack: [Farid, Bastian]
    show: [arrows, ghosts, labels]
    say: 'Each column is a *generation*: *elder*, *mid-life* or *young*. Keep an eye on Greta, and press End round.'
    ring: Greta
    play: end
  - run: births
    ring: Greta
    say: Everyone *aged*, moving one column to the left. Greta is an elder now. The old elders, Chiyo and Esi, have died.
    expect: { elder: [Greta*, Joss] }
  - ring: Farid
    say: Each elder who dies leaves a newborn on the same side. Chiyo was Rift, so Farid is born Rift.
    expect: { young: [Farid*, Bastian] }
  - run: refill
    show: [timeline, round]
    focus: timeline
    say: Each round your ship also moves one card along the *timeline*. It has just left Earth, and met its first *event*, Hull Breach.
    expect: { round: 2 }
  - run: event-text
    show: [event]
    focus: event
    say: An event does what its text says. *Rank* means height in a column, so this one discarded the bottom mid-life card, Amara.
    expect: { mid-life: [Dario] }
  - focus: event
    say: Then its *diagram*, the tiny grid with a cross, marks the top of one column. A Rift founder there is discarded. Tap the one in danger.
    tap: diagram
    unaided: true
  - run: on
    warn: [suspicion, ageing, event, diagram]
    say: Farid is lost. But from now on, tags such as Will die warn you whom old age and the next event will take.
    expect: { young: [Bastian], step: actions }
