title: The same ability twice
summary: One founder spends both of the round’s actions.
rules: [action-ability]
start:
  elder: [Gus, Eli]
  mid-life: [Kit]
  young: [Cleo*, Ada, Dev]
  rule: action-ability
  remark: Cleo’s arrow points off the grid, but her ability reaches her whole generation.
steps:
  - play: [use Cleo, choose Ada]
    remark: That costs one action.
  - play: use Cleo
    remark: Nothing marks her as used, so she does it again.
outcome: { young: [Cleo*, Ada*, Dev*], points: 4, actions: 0 }
