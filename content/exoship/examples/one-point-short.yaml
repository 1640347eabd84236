title: One point short
summary: A whole last round is played at Axios, and it is not quite enough.
rules: [lose-axios, scale-of-success]
start:
  round: 6
  step: advance
  destination: axios
  elder: [Gus, Eli]
  mid-life: [Ada*, Cleo]
  young: [Hana, Jun]
  stack: [Dev, Kit]
  rule: lose-axios
  remark: The ship is one step from Axios, and you have only 2 points.
steps:
  - run: 'on'
    title: Arrival
    rule: lose-axios
    remark: You have not lost yet. Everyone ages as usual, and you get your $(actions) actions.
  - play: [Ada sways Hana, Hana sways Jun]
    title: Two sways
    remark: They bring you to 5 points.
  - play: end
    run: 'on'
    title: The voyage ends
    rule: lose-axios
    remark: There is no further round to find the sixth.
outcome: { result: lose-axios, points: 5, band: Betrayed at the last moment }
