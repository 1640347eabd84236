title: Two spaces away
summary: An arrow aimed along a row, under both readings of its reach.
rules: [suspicion]
start:
  step: suspicion
  actions: 0
  elder: [Ada*, Gus]
  mid-life: [Cleo, Dev]
  young: [Ben, Hana]
  rule: suspicion
  remark: Ben points left along the top row. Cleo is next to him, and Ada is beyond her.
variants:
  - name: Our reading
    steps:
      - run: step
        title: One space
        remark: The arrow stops at Cleo, so Ada is safe.
    outcome: { elder: [Ada*, Gus] }
  - name: Other reading
    readings: { suspicionReach: whole-line }
    steps:
      - run: step
        title: The whole row
        remark: The arrow passes over Cleo and finds Ada.
    outcome: { elder: [Gus] }
