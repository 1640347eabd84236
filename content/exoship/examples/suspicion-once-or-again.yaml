title: Sliding under an arrow
summary: A founder shifts into the place of one just discarded, under both readings.
rules: [suspicion]
start:
  step: suspicion
  actions: 0
  elder: [Ada*, Cleo*]
  mid-life: [Ben, Dev]
  young: [Gus, Hana]
  rule: suspicion
  remark: Ben is watching Ada. When she goes, Cleo will shift up into her place.
variants:
  - name: Our reading
    steps:
      - run: step
        title: One check
        remark: Cleo ends up under Ben’s arrow, but the check is over.
    outcome: { elder: [Cleo*] }
  - name: Other reading
    readings: { suspicionRepeats: true }
    steps:
      - run: step
        title: Check again
        remark: The same arrow takes one founder after another.
    outcome: { elder: [] }
