title: Too late to turn?
summary: The ship reaches Mariposa with six points aboard, under both readings.
rules: [lose-mariposa]
start:
  round: 6
  step: advance
  elder: [Gus, Eli]
  mid-life: [Ada*, Cleo*]
  young: [Jun*, Hana*]
  stack: [Dev, Kit]
  rule: lose-mariposa
  remark: You have 6 points, but never changed course. Ada is about to become captain.
variants:
  - name: Our reading
    steps:
      - run: step
        title: Lost on arrival
        rule: lose-mariposa
        remark: The game ends before anyone ages. The points make no difference.
    outcome: { result: lose-mariposa, points: 6, band: none }
  - name: Other reading
    readings: { lastRoundAtMariposa: true }
    steps:
      - run: 'on'
        title: One more round
        remark: The round is played, and Ada takes the helm.
      - play: [change course, Jun sways Dev]
        remark: She turns the ship at the last moment, and Jun makes up the points.
      - play: end
        run: 'on'
        title: A win instead
        rule: win
    outcome: { result: win, points: 7, bonus: 0 }
