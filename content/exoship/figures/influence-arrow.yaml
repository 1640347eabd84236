columns: [elder, mid-life]
parts: [arrows]
panels:
  - label: A Rift arrow
    start: { elder: [Ada*], mid-life: [Cleo] }
    says: Ada can sway Cleo
  - label: A Directorate arrow
    start: { elder: [Dev], mid-life: [Cleo*] }
    says: Cleo is watched
