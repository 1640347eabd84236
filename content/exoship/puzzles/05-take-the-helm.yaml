title: Take the helm
summary: Win over the captain, and give them up to turn the ship.
rules: [action-change-course, captain]
grade: lesson
intro:
  - If the ship reaches Mariposa, you lose. You must turn it toward Axios before then.
  - Changing course takes an action and a Rift captain, who is discarded.
start:
  round: 3
  elder: [Kit, Dev*]
  mid-life: [Gus, Ada]
  young: [Cleo, Hana]
goal: { at: any-time, axios: true }
hints:
  - The captain is Kit, the top elder. Dev is pointing at him.
  - With a Rift captain, tap the captain and choose Change course.
solution: [Dev sways Kit, change course]
moral: Once is enough. The course holds, whoever is captain afterwards.
