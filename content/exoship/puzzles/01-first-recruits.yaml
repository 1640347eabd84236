title: Your first recruits
summary: Follow an arrow, flip a card, and see its arrow change.
rules: [action-sway, influence-arrow, two-actions]
grade: lesson
steps:
  - start:
      elder: [Chiyo*, Bastian]
      mid-life: [Amara, Esi]
      young: [Greta, Joss]
    say: These cards are *founders*, a starship’s crew. The *Directorate* rules them. You lead the rebels, *Rift*. Tap your only rebel.
    tap: rift
  - show: [arrows]
    say: Chiyo can *sway* the card that her arrow points at, which wins it over to Rift. Tap Chiyo to begin.
    arrows: { Amara: right }
    play: Chiyo sways Amara
  - ring: Amara
    say: Amara is yours! Her card flipped, and *her arrow changed*. It pointed right. Now it points down.
    arrows: { Amara: down }
  - show: [ghosts]
    ring: Esi
    say: Each *faint arrow* shows where that card will point once it flips. Esi points down now, but will point right.
    arrows: { Esi: down }
  - show: [actions]
    focus: actions
    say: Each *round* gives you $(actions) *actions*, and a sway costs one. Spend your last. Have Amara sway someone.
    expect: { actions: 1 }
    play: Amara sways Esi
    unaided: true
  - ring: Esi
    say: Esi flipped, and now points right. Read the faint arrows, and one recruit leads to the next.
    arrows: { Esi: right }
    expect: { mid-life: [Amara*, Esi*] }
