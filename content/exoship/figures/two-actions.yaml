start: { elder: [Ben*, Fay, Hana] }
columns: [elder]
parts: [arrows]
panels:
  - { label: One sway, play: Ben sways Fay, says: 1 action left }
  - { label: Another, follows: true, play: Fay sways Hana, says: 0 actions left }
  - { label: A third action, follows: true, try: replace Ben, refused: no-actions-left, says: Not allowed }
