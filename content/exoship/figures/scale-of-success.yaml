start: { elder: [Ada*], mid-life: [Ben*], destination: axios, round: 6, step: round-end }
parts: [points]
panels:
  - { start: { mid-life: [Ben*, Eli*] }, run: round-end, says: [You lose, Betrayed at the last moment] }
  - { start: { young: [Dev*] }, run: round-end, says: [You win, That was too close] }
  - { start: { young: [Dev*, Fay*] }, run: round-end, says: [You win, We are as the tide] }
