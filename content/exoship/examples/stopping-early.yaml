title: Stopping at one
summary: An unused action is simply lost.
rules: [two-actions]
start:
  timeline: [Census, Long Watch]
  elder: [Ada*, Gus]
  mid-life: [Hana, Dev]
  young: [Cleo, Ben]
  rule: two-actions
  remark: You have $(actions) actions.
steps:
  - play: Ada sways Hana
    remark: Hana could go on to sway Dev, but Ben would have him discarded.
  - play: end
    remark: So you stop here.
  - run: 'on'
    title: The next round
    rule: two-actions
    remark: You have $(actions) actions again, not three.
outcome: { round: 3, actions: 2, elder: [Hana*, Dev] }
