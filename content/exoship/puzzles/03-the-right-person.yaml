title: The right person
summary: Count your points, swap in a new face, and use an ability.
rules: [action-replace, action-ability, points]
grade: lesson
steps:
  - start:
      elder: [Dario, Joss]
      mid-life: [Inés, Bastian]
      young: [Chiyo, Hugo*]
      stack: [Amara]
    show: [arrows, ghosts, actions, ranks, points]
    focus: points
    say: Each Rift founder is worth *points*, 2 in the top row and 1 lower down. Hugo gives you 1. To win you will need $(#points-to-win).
    expect: { points: 1 }
  - show: [stack]
    focus: stack
    say: Spare founders wait in the *stack*. For an action, you can *replace* one of yours with its top card. Hugo can sway nobody, so tap Hugo.
    play: replace Hugo
  - show: [abilities]
    say: Amara took that place, as Rift. Each Rift founder can use the *ability* on their card, for an action. Hers lifts her to the top. Tap her.
    expect: { young: [Chiyo, Amara*] }
    play: use Amara
  - focus: points
    say: In the top row Amara is worth 2 points. So you can spend an action to sway, to replace, or to use an ability.
    expect: { young: [Amara*, Chiyo], points: 2 }
