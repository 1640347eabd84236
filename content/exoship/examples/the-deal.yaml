title: A new game
summary: A freshly dealt table, part by part.
rules: [setup-events, setup-founders, grid]
start:
  seed: oruga
  title: The table
  remark: The cards are shuffled and dealt. Examples use a small teaching deck of our own, with plain names.
steps:
  - show: timeline
    remark: Four events lie between the two planets. The shuffle chose their order, and which face of each is up.
  - show: stack
    remark: Six founders went into the grid. The rest wait in the stack, where you can see the top one.
  - show: grid
    remark: The oldest are on the left, and the highest in rank at the top. Nobody is Rift yet.
outcome: { round: 1, points: 0, destination: mariposa }
