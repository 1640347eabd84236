title: The sleeper agent
summary: From Mars, the origin card gives you your first founder.
rules: [origin-mars]
start:
  round: 1
  step: advance
  origin: mars
  elder: [Ada, Gus]
  mid-life: [Cleo, Dev]
  young: [Hana, Kit]
  rule: origin-mars
  remark: The origin card shows Mars. Its text here is a stand-in.
steps:
  - run: event-text
    title: Read the origin card
    rule: origin-mars
    remark: Round 1 has an Event phase, and the ship is on Mars.
  - play: choose Ada
    run: 'on'
    remark: This card reaches the top row, which the free sway seldom can.
  - try: free sway Dev
    refused: no-free-sway
    remark: You have a Rift founder already, so the sleeper comes instead of the free sway.
outcome: { elder: [Ada*, Gus], points: 2, actions: 2 }
