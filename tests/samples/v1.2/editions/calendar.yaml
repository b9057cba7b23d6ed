format: foldkit.edition
version: 1
seed: days
days:
  from: 2027-01-01
  to: 2027-01-05
  monday: {difficulty: 1-3}
  other: {difficulty: 3-6}
  2027-01-03: {source: v1s4m8-c3-c6-ff-39}
outputs:
  - {make: export, format: svg, output: out/days}
