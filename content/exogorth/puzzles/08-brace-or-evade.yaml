title: Brace or evade?
summary: With a single hit, the stronger token is not the one to lock.
rules: [evade, accuracy, activation-slider]
grade: medium
goal: You are rolling against Darth Vader. Spend the accuracy for the best chance of flipping his slider.
table:
  rock: asteroid-2
  worm: { is: exogorth-1, touching: rock, bearing: right }
  vader: { is: Darth Vader (TIE Defender), name: Darth Vader, owner: second, from: worm, gap: 50, bearing: right }
task:
  kind: lock
  exogorth: worm
  squadron: vader
  roll: [hit, critical, accuracy]
  aim: activate
  solution: [evade]
hints:
  - The critical does nothing, so you have one damage. What can each token do about that?
  - Half of one, rounded up, is still one. But a rerolled hit may miss.
lesson: Against one hit a brace does nothing, so lock the token that can remove it.
