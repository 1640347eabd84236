columns: [elder]
panels:
  - label: One side up
    start: { elder: [Ada] }
    says: Ada is Directorate
  - label: The other side up
    start: { elder: [Ada*] }
    says: Ada is Rift
