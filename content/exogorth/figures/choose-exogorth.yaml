table:
  rock: asteroid-1
  worm: { is: exogorth-1, touching: rock, bearing: up }
  other: { is: asteroid-1, on: rock, shift: [80, 0] }
  slug: { is: exogorth-2, touching: other, bearing: up }
panels:
  - label: Either one
    choose: worm
    names: { worm: chosen }
    says: Second player chooses
  - label: Then the other
    follows: true
    choose: slug
    names: { slug: chosen }
    says: First player chooses
