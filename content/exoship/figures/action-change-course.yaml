start: { elder: [Ada*, Cleo] }
columns: [elder]
parts: [captain, destination]
panels:
  - label: A Rift captain
    says: Bound for Mariposa
  - label: Change course
    follows: true
    play: change course
    says: [Ada is discarded, Bound for Axios]
