start: { mid-life: [Ben, Eli] }
columns: [elder, mid-life]
parts: [labels, captain]
panels:
  - label: The top elder
    start: { elder: [Ada, Cleo] }
    says: Ada is captain
  - label: With no elders
    says: Ben is captain
