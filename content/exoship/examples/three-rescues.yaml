title: Three ways to save a captain
summary: The same watched founder, lost once and then rescued in three ways.
rules: [suspicion]
start:
  actions: 1
  elder: [Ada*, Jun]
  mid-life: [Ben, Dev*]
  young: [Cleo, Hana]
  rule: suspicion
  remark: Ben is watching Captain Ada. You have one action left.
variants:
  - name: Do nothing
    steps:
      - play: end
        run: suspicion
        title: Ada is lost
        rule: suspicion
        remark: She is captain, and she points back at Ben. Neither helps.
    outcome: { elder: [Jun], points: 1 }
  - name: Sway him
    steps:
      - play: [Ada sways Ben, end]
        run: suspicion
        remark: A Rift arrow accuses nobody. This is usually best, as it scores too.
    outcome: { mid-life: [Ben*, Dev*], points: 5 }
  - name: Remove him
    steps:
      - play: [use Dev, choose Ben, end]
        run: suspicion
        remark: No watcher, no Suspicion.
    outcome: { mid-life: [Dev*], points: 4 }
  - name: Step aside
    steps:
      - play: [use Ada, choose Jun, end]
        run: suspicion
        remark: Ben now points at Jun, who has nothing to fear. Ada survives, but is no longer captain.
    outcome: { elder: [Jun, Ada*], points: 2 }
