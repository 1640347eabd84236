start: { elder: [Cleo*, Ada*], mid-life: [Dev, Ben], step: suspicion }
columns: [elder, mid-life]
parts: [arrows]
panels:
  - label: Ben points at Ada
    run: suspicion
    ahead: true
    says: Ada is discarded
  - label: Nobody points at Cleo
    follows: true
    says: Cleo stays
