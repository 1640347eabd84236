title: Seven stay seven
summary: A crew of more than six goes through a Move phase whole.
rules: [refill]
start:
  round: 3
  step: births
  elder: [Ada*, Ben]
  mid-life: [Cleo, Dev]
  young: [Eli, Fay, Gus]
  rule: refill
  remark: Suppose that some card has brought the crew to seven. None of ours does.
steps:
  - run: deaths
    title: Two die, two are born
    rule: births
  - run: step
    remark: Nobody is removed, either.
outcome: { elder: [Cleo, Dev], mid-life: [Eli, Fay, Gus], young: [Hana*, Ivo] }
