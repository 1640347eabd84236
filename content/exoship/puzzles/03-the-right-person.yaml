title: The right person
summary: Count your points, swap in a new face, and use her power.
rules: [action-replace, action-ability, points]
grade: lesson
steps:
  - start:
      elder: [Dario, Joss]
      mid-life: [Inés, Kalani]
      young: [Greta, Hugo*]
      stack: [Amara]
    show: [arrows, ghosts, actions, ranks, points]
    focus: points
    say: Your founders are your *score*. Each is worth 2 in the top row, and 1 lower down. You need $(#points-to-win) to win. Hugo gives you 1.
    expect: { points: 1 }
  - show: [stack]
    focus: stack
    say: Spare founders wait in the *stack*. For an action, you can *replace* one of yours with its top card. Hugo’s arrow is no use, so tap him.
    play: replace Hugo
  - show: [abilities]
    say: Amara took his place, as Rift. Each Rift founder can use the *ability* on their card, for an action. Hers lifts her to the top. Tap her.
    expect: { young: [Greta, Amara*] }
    play: use Amara
  - focus: points
    say: In the top row Amara is worth 2. So an action can sway, replace or use an ability.
    expect: { young: [Amara*, Greta], points: 2 }
