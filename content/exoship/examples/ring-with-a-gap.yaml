title: Three with a gap
summary: A Directorate founder in the column does not stop the ring.
rules: [inner-ring]
start:
  cruise: true
  elder: [Gus]
  mid-life: [Kit]
  young: [Cleo*, Hana, Jun*, Ada]
  rule: inner-ring
  remark: Two of the four young founders are Rift.
steps:
  - play: [use Cleo, choose Ada]
    rule: inner-ring
    remark: Hana stands between them, but the column holds three.
outcome: { cruise: false, young: [Cleo*, Hana, Jun*, Ada*] }
