title: Five is not six
summary: The bonus cannot complete a win, but it can improve one.
rules: [early-bonus, scale-of-success]
start:
  round: 4
  actions: 0
  destination: axios
  timeline: [Quiet Years, Long Watch, Whispers, Census]
  elder: [Ada*, Gus]
  mid-life: [Cleo*, Jun*]
  young: [Hana, Dev]
  rule: early-bonus
  remark: You have 5 points, with two steps of the timeline to go.
steps:
  - play: end
    run: round-end
    title: No win
    rule: early-bonus
    remark: The two steps do not make it 7. There is no bonus until you have won.
    expect: { result: playing, points: 5 }
  - run: 'on'
    title: The last event
    expect: { points: 3 }
  - play: [Cleo sways Hana, Jun sways Dev]
    title: Two sways
    remark: Now the founders alone are worth 6.
  - play: end
    run: 'on'
    title: A win, plus one
    rule: early-bonus
    remark: The step to Axios lifts the result by one band.
outcome: { result: win, points: 6, bonus: 1, band: We are as the tide }
