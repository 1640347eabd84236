title: The title passes on
summary: With the last elder gone, the top mid-life founder is captain.
rules: [captain]
start:
  elder: [Ada]
  mid-life: [Dev*, Gus]
  young: [Cleo, Hana, Kit]
  rule: captain
  remark: Ada is the only elder, and Dev stands next to her.
steps:
  - show: captain
    remark: While she holds the title, you cannot change course.
  - play: [use Dev, choose Ada]
    remark: Dev’s ability empties the elder column.
  - show: captain
    remark: Dev has not moved, but he is now captain, and he is Rift.
outcome: { elder: [], captain: Dev }
