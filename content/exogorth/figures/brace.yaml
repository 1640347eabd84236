table:
  worm: exogorth-1
  ace: { is: Luke Skywalker, from: worm, gap: 40 }
parts: [dice]
stacked: true
panels:
  - { label: 'Three, braced', attack: ace, roll: [hit, hit, hit], spend: brace, resolve: true, says: 2 damage }
  - { label: 'Two, braced', attack: ace, roll: [hit, hit, critical], spend: brace, resolve: true, says: 1 damage }
  - { label: 'One, braced', attack: ace, roll: [hit, critical, critical], spend: brace, resolve: true, says: 1 damage }
