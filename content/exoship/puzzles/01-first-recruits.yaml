title: Your first recruits
summary: Flip a founder to your side, and follow the arrows to more.
rules: [free-sway, action-sway, two-actions]
grade: lesson
intro:
  - You are Rift, the resistance. Nobody aboard is with you yet, so first flip the bottom card of any column, for free.
  - Then you have two actions. With each, a Rift founder can sway the card that their arrow points at.
start:
  round: 1
  step: free-sway
  elder: [Eli, Jun]
  mid-life: [Ivo, Ada]
  young: [Hana, Dev]
goal: { at: any-time, riftFounders: 3 }
hints:
  - An arrow changes when its card flips. Tap a founder to see where theirs will point.
  - Start with Jun. Then tap him, and tap the card that he points at.
solution: [free sway Jun, Jun sways Ada, Ada sways Dev]
moral: A new recruit can act at once, so look for arrows that form a chain.
