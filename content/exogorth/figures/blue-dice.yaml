panels:
  - { label: Hit, faces: hit, says: 4 faces of 8 }
  - { label: Critical, faces: critical, says: 2 faces of 8 }
  - { label: Accuracy, faces: accuracy, says: 2 faces of 8 }
