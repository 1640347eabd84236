start: { elder: [Ada*, Dev], mid-life: [Cleo] }
columns: [elder, mid-life]
parts: [arrows]
panels:
  - label: Cleo, where Ada points
    play: Ada sways Cleo
    says: Allowed
  - label: Dev, where she does not
    try: Ada sways Dev
    refused: not-pointed-at
    says: Not allowed
