# For children: violet, pink and sunshine. Any key of the default theme can be added.
format: foldkit.theme
version: 1
colours:
  accent: "#6a35c2"
  ink: "#2a1d4a"
  crease: "#d81b60"
  highlight: "#ffd233"
  ground: "#fff7e0"
  pale: "#fff4cf"
  tint: "#dccbfa"
  shape: "#12b0a0"
  shape_grid: "#9be8df"
  shape_edge: "#3d1a80"
  cover: "#5326ad"
  cover_edge: "#2a1d4a"
  tile_1: "#ff6fa5"
  tile_2: "#19c2b0"
  tile_3: "#ffd233"
  tile_4: "#a8e6ff"
