# For a newspaper: a serif, black and warm greys, and one red. Any key of the default theme can be added.
format: foldkit.theme
version: 1
font: PT Serif
colours:
  accent: "#24211f"
  ink: "#141414"
  crease: "#a61c1c"
  highlight: "#d9c7a0"
  ground: "#f6f2e9"
  pale: "#f1eee8"
  tint: "#d6d1c7"
  on_band_small: "#ddd6c8"
  dark_accent: "#141414"
  shape: "#57524c"
  shape_grid: "#b5aea3"
  shape_edge: "#141414"
  cover: "#24211f"
  cover_edge: "#141414"
  on_cover_subtitle: "#d9c7a0"
  tile_1: "#a61c1c"
  tile_2: "#6b655d"
  tile_3: "#c2a565"
  tile_4: "#d6d1c7"
