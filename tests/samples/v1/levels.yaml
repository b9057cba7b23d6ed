format: foldkit.levels
version: 1
levels:
  - name: Café
    shapes: 2
    folds: 3
    min_area: 6.5
    time_limit: 120
    pace_time: 45.5
    adjustment: 1.125
