title: From deal to win
summary: A whole game in four rounds, with every kind of action and the reason for each.
rules: [round-order, two-actions, win]
start:
  seed: one
  title: The deal
  rule: round-order
  remark: Six Directorate founders, and four events between Earth and Mariposa. You need the helm and $(#points-to-win) points.
steps:
  - run: 'on'
    title: Round 1 begins
    rule: first-round
    remark: Nobody ages in round 1. Today’s elders will be dead next round, so start with someone who will last.
  - play: free sway Gus
    remark: Gus can reach only Ben, who is about to die. You want his place more than you want him.
  - play: replace Gus
    remark: Cleo was on top of the stack, and she can sway anyone in her generation.
  - play: use Cleo
    remark: Just in time, as Kit was pointing down at her.
    expect: { mid-life: [Kit*, Cleo*] }
  - play: end
    run: round-end
    title: 'Round 1: Suspicion'
    rule: suspicion
    remark: You hold a whole generation, and nobody is watching it.
    expect: { points: 3 }
  - run: phase
    rule: births
    remark: Your two founders become the elders, and Kit is captain.
  - run: phase
    rule: event-text
    remark: The Audit replaces him, but a replacement keeps the side. The captain is still yours.
    expect: { elder: [Dev*, Cleo*], mid-life: [Hana, Eli], young: [Fay, Ivo] }
  - play: Cleo sways Eli
    remark: You could change course now. But a discarded captain leaves no heir, and Rift needs to grow first.
  - play: [use Eli, choose Hana]
    remark: This draws Ada off the stack. Under her are Gus and Jun, whom you saw go in. They will be your elders’ heirs.
    expect: { mid-life: [Ada, Eli*], stackTop: Gus }
  - play: end
    run: round-end
    title: 'Round 2: Suspicion'
    rule: suspicion
    expect: { points: 4 }
  - run: phase
    rule: births
    remark: Two Rift elders die, and two Rift founders are born. Gus is back, and this time his arrow is useful.
    expect: { elder: [Ada, Eli*], mid-life: [Fay, Ivo], young: [Gus*, Jun*] }
  - run: phase
    rule: event-diagram
    remark: Leaving that top place to the Directorate has paid off. The diagram misses.
  - play: Gus sways Fay
  - play: Fay sways Ivo
    remark: He was pointing up at her. Now five of the six are Rift.
  - play: end
    run: round-end
    title: 'Round 3: Suspicion'
    rule: win
    remark: You have the points, but not the course. Next round Fay will be captain.
    expect: { points: 7, result: playing }
  - run: phase
    rule: births
    expect: { elder: [Fay*, Ivo*], mid-life: [Gus*, Jun*], young: [Ben, Kit*] }
  - run: phase
    rule: event-diagram
    remark: This diagram hits. Worse, Jun has shifted up under Ben’s arrow.
    expect: { mid-life: [Jun*] }
  - play: Jun sways Ben
    remark: Swaying the watcher saves 2 points and gains 2 more.
  - play: change course
    remark: Now you can afford it. Ivo rises to the top row, so Fay’s sacrifice costs only 1 point.
  - play: end
    run: 'on'
    title: Rift wins
    rule: win
    remark: There is nobody left to be suspicious.
outcome: { result: win, round: 4, points: 7, bonus: 2, score: 9, band: Rift utopia }
