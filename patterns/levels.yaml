# The levels of Fold the Shape. Copy this form for levels of your own (--levels FILE).
format: foldkit.levels
version: 1
levels:
  - name: easy
    shapes: 3         # in a round
    folds: 2          # the fewest that make each outline
    min_area: 5       # the smallest outline, in squares
    time_limit: 60    # seconds a shape
    pace_time: 20     # seconds within which a match earns all the pace points
    adjustment: 0.96  # multiplies the points
  - name: standard
    shapes: 3
    folds: 3
    min_area: 4
    time_limit: 90
    pace_time: 35
    adjustment: 1.00
  - name: hard
    shapes: 2
    folds: 4
    min_area: 3
    time_limit: 150
    pace_time: 60
    adjustment: 1.04
