title: No deaths, no births
summary: With no elders, the others still age and the crew is still refilled.
rules: [births, refill]
start:
  round: 3
  step: births
  mid-life: [Ada*, Gus]
  young: [Cleo, Dev*]
  rule: births
  remark: The elder column is empty as the Move phase begins.
steps:
  - run: deaths
    title: Everyone ages
    rule: births
    remark: Ada and Gus become elders. With no deaths, there are no heirs.
    expect: { young: [] }
  - run: step
    remark: The young column is filled by the refill alone, so it is all Directorate.
outcome: { elder: [Ada*, Gus], mid-life: [Cleo, Dev*], young: [Ben, Eli] }
