title: One accuracy
summary: Choose the token to lock against an ace.
rules: [accuracy, scatter, brace]
grade: easy
goal: You are rolling against Tycho Celchu. Spend the accuracy so that he is sure to lose his activation.
table:
  rock: asteroid-3
  worm: { is: exogorth-1, touching: rock, bearing: right }
  tycho: { is: Tycho Celchu, from: worm, gap: 50, bearing: right }
task:
  kind: lock
  exogorth: worm
  squadron: tycho
  roll: [hit, hit, accuracy]
  aim: activate
  solution: [scatter]
hints:
  - One damage is enough to flip his slider.
  - A brace rounds up, so it always lets something through.
lesson: Lock the scatter. A brace saves hull, but never the activation.
