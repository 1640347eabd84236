start: { elder: [Ada, Cleo], mid-life: [Ben, Eli], young: [Dev, Fay] }
columns: [elder, mid-life, young]
parts: [labels]
panels:
  - label: Three generations, with the highest rank on top
