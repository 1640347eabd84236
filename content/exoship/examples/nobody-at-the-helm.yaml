title: Nobody at the helm
summary: With only young founders left, the ship has no captain until they age.
rules: [captain]
start:
  mid-life: [Fay*]
  young: [Ada*, Dev]
  rule: captain
  remark: There are no elders, so Fay is captain.
steps:
  - play: [use Fay, choose Fay to young]
    remark: She leaves the mid-life column empty too.
    expect: { captain: none }
  - try: change course
    refused: no-captain
    remark: Ada tops the oldest column in play, but the title does not reach her.
  - play: end
    run: births
    title: Everyone ages
    rule: captain
    remark: Now she is mid-life, and captain.
outcome: { mid-life: [Ada*, Dev, Fay*], captain: Ada }
