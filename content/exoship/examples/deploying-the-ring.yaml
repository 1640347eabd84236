title: Unlocking the helm
summary: Three in a row deploy the ring, which stays out when the row breaks.
rules: [inner-ring, hard-mode]
start:
  cruise: true
  timeline: [Census]
  elder: [Ada*, Gus]
  mid-life: [Cleo*, Dev]
  young: [Hana, Kit]
  rule: hard-mode
  remark: This is hard mode. The captain is Rift, but the ship still shows its stripes.
steps:
  - try: change course
    refused: cruising
  - play: Cleo sways Hana
    rule: inner-ring
    remark: The sway costs an action. Flipping the ship does not.
    expect: { cruise: false, actions: 1 }
  - play: change course
    remark: This breaks the row of three, but the ring stays deployed.
outcome: { cruise: false, destination: axios, elder: [Gus] }
