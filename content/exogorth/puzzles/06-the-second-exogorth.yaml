title: The second exogorth
summary: Judge four placements on a crowded table.
rules: [place-touching, place-no-overlap]
grade: medium
goal: One exogorth is already against the asteroid. Tick every legal placement of the second, and no other.
table:
  rock: asteroid-2
  worm: { is: exogorth-1, touching: rock, bearing: up }
  debris: { is: debris-2, on: rock, shift: [105, -10] }
  token: { is: objective, on: debris, shift: [-32, -57] }
  ship: { is: ship-small, angle: 90, on: debris, shift: [10, 95] }
  slug: exogorth-2
task:
  kind: legal
  piece: slug
  placements:
    - { touching: rock, bearing: 195, legal: false }
    - { touching: debris, bearing: down, legal: true }
    - { touching: debris, bearing: up, legal: false }
    - { touching: ship, bearing: left, legal: false }
hints:
  - Each exogorth needs an obstacle of its own, and a ship is not an obstacle.
  - It may be close to a ship. It may not cover a ship or a token.
lesson: It needs a free obstacle and a clear patch of table. A tight fit is still a fit.
