title: Legal or not?
summary: Judge four placements of one exogorth.
rules: [place-touching, place-no-overlap, place-displace]
grade: easy
goal: Tick every placement that is legal, and no other.
table:
  rock: asteroid-3
  xwing: { is: X-wing, on: rock, shift: [68, 8] }
  worm: exogorth-1
task:
  kind: legal
  piece: worm
  placements:
    - { from: rock, gap: 16, bearing: left, legal: false }
    - { touching: rock, bearing: right, legal: true }
    - { from: rock, gap: -16, bearing: up, legal: false }
    - { touching: rock, bearing: 235, angle: 30, legal: true }
hints:
  - An exogorth must touch an obstacle without lying on it.
  - Squadrons are not among the things that it may not cover.
lesson: Edge to edge with an obstacle, and on top of nothing but squadrons.
