table:
  worm: exogorth-1
  ace: { is: Luke Skywalker, tokens: [brace], from: worm, gap: 40 }
  slug: { is: exogorth-2, from: ace, gap: 40 }
parts: [tokens]
panels:
  - label: Unspent
    choose: worm
    attack: ace
    roll: [hit, hit, critical]
    says: Ready
  - label: Spent once
    follows: true
    spend: brace
    says: Exhausted
  - label: Spent again
    follows: true
    first: [{ resolve: true }]
    choose: slug
    attack: ace
    roll: [hit, hit, critical]
    spend: brace
    says: Discarded
