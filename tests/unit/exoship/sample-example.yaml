title: A slide under an arrow
summary: Suspicion takes one founder, and another shifts into the gap.
rules: [suspicion, action-sway]
start:
  elder: [Ada*, Cleo, Hana*]
  mid-life: [Ben, Eli]
  young: [Dev]
  remark: Ben points at Ada.
steps:
  - show: arrows
    of: [Ada, Ben]
  - try: replace Ben
    refused: replace-not-rift
  - play: use Hana
    expect: { elder: [Hana*, Ada*, Cleo] }
  - play: Ada sways Eli
  - play: end
variants:
  - name: Our reading
    steps:
      - run: suspicion
        remark: Ada shifts up after the arrows are read, and is safe.
    outcome: { elder: [Ada*, Cleo], stackBottom: Hana }
  - name: The other reading
    readings: { suspicionRepeats: true }
    steps:
      - run: suspicion
    outcome: { elder: [Cleo], stackBottom: Ada }
