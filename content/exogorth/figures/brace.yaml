table:
  worm: exogorth-1
  ace: { is: Luke Skywalker, from: worm, gap: 40 }
parts: [dice]
stacked: true
panels:
  - { label: Brace 3 hits, attack: ace, roll: [hit, hit, hit], spend: brace, resolve: true, says: 2 damage }
  - { label: Brace 2 hits, attack: ace, roll: [hit, hit, critical], spend: brace, resolve: true, says: 1 damage }
  - { label: Brace 1 hit, attack: ace, roll: [hit, critical, critical], spend: brace, resolve: true, says: 1 damage }
