title: Trade for a better arrow
summary: Replacing a watched founder does not end the danger, but the newcomer can.
rules: [action-replace]
start:
  timeline: [Long Watch]
  elder: [Hana*, Gus]
  mid-life: [Fay, Cleo]
  young: [Dev, Kit]
  stack: [Jun]
  rule: action-replace
  remark: Fay is watching Hana, who cannot reach her. Jun is on top of the stack, and his Rift arrow points right.
steps:
  - play: replace Hana
  - show: suspicion
    remark: A new face, but the same place. If you stopped here you would lose Jun instead.
  - play: Jun sways Fay
    remark: His arrow does what Hana’s could not.
outcome: { elder: [Jun*, Gus], mid-life: [Fay*, Cleo], stackBottom: Hana }
