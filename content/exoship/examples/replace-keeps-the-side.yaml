title: Same place, same side
summary: Whoever is replaced, the newcomer takes over their rank and their affiliation.
rules: [replace, action-replace]
start:
  timeline: [Long Watch]
  elder: [Eli*, Jun]
  mid-life: [Ben, Gus]
  young: [Dev, Kit]
  stack: [Cleo, Hana]
  rule: replace
  remark: Ben is watching Eli. Cleo is on top of the stack.
steps:
  - try: replace Ben
    refused: replace-not-rift
  - play: [use Eli, choose Ben]
    rule: replace
    remark: Card text can do what the action cannot. Ben was Directorate, so Cleo is too, but her arrow points elsewhere.
  - play: replace Eli
    remark: Eli was Rift, so Hana comes in as Rift. Neither time did any other card shift.
outcome: { elder: [Hana*, Jun], mid-life: [Cleo, Gus], stackBottom: Eli }
