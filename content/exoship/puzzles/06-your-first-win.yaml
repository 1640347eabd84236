title: Your first win
summary: Put it all together, and win in one round.
rules: [win, early-bonus]
grade: lesson
steps:
  - start:
      round: 4
      elder: [Greta*, Farid*]
      mid-life: [Chiyo*, Joss]
      young: [Amara, Dario]
    show: [arrows, ghosts, labels, captain, ranks, round, actions, points, destination, timeline]
    warn: [suspicion]
    focus: points
    say: To win, end a round *bound for Axios* with *$(#points-to-win) or more points*. You have 5, and $(actions) actions. That is just enough.
    expect: { points: 5, destination: mariposa }
  - say: First gain points. Find the sway that wins you a founder in the top row.
    play: Chiyo sways Amara
    unaided: true
  - focus: destination
    say: That makes 7. But you are still bound for Mariposa. Tap the founder who can change that.
    expect: { points: 7 }
    play: change course
    unaided: true
  - focus: points
    say: Greta is gone, but Farid rose to the top row, so you still have 6. Nobody is watched. Press End round.
    expect: { points: 6, destination: axios }
    play: end
  - run: on
    say: You win! Each card that the ship had left to travel adds 1 to your 6 points, for a score of 8.
    expect: { result: win, bonus: 2, score: 8 }
