start: { elder: [Ada, Cleo], mid-life: [Ben, Eli], young: [Dev, Fay], round: 1, step: advance }
parts: [timeline]
panels:
  - label: Round 1 is played where the ship starts
    run: step
    says: At Earth
