{
  "x-note": "In the part of YAML that is also JSON, so that a round can start without loading a YAML parser.",
  "format": "foldkit.levels",
  "version": 1,
  "levels": [
    {"name": "easy",     "shapes": 3, "folds": 2, "min_area": 5, "time_limit":  60, "pace_time": 20, "adjustment": 0.96},
    {"name": "standard", "shapes": 3, "folds": 3, "min_area": 4, "time_limit":  90, "pace_time": 35, "adjustment": 1.0},
    {"name": "hard",     "shapes": 2, "folds": 4, "min_area": 3, "time_limit": 150, "pace_time": 60, "adjustment": 1.04}
  ]
}
