chapters:
  - {source: v1s4m8-c3-c6-ff-39}
outputs:
  - {make: batch, output: set.json}
  - {make: batch, output: edited.json}
