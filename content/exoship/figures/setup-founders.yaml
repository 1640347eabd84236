start: { seed: first }
columns: [elder, mid-life, young]
parts: [stack]
panels:
  - says: [6 in play, 5 in the stack]
