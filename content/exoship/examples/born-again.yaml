title: Three births, two cards
summary: The stack runs out part-way through the births.
rules: [births, deaths]
start:
  round: 3
  step: births
  elder: [Ada*, Ben, Cleo*]
  mid-life: [Dev, Eli, Fay]
  young: [Gus, Hana, Ivo]
  stack: [Jun, Kit]
  rule: births
  remark: Three elders are about to die, and the stack has two cards. It takes a bigger crew than our deck deals.
steps:
  - run: step
    remark: The dead go under the stack early, and Ada’s card comes straight back as Cleo’s heir.
outcome: { young: [Jun*, Kit, Ada*], stack: [Ben, Cleo] }
