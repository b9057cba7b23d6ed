# A look for kits, books, worksheets, pictures and the web page. Use it with --theme FILE.
# Every key is optional. Change the accent alone, and its shades go with it.
format: foldkit.theme
version: 1
# font: Your-Font.otf       # a .ttf, .otf or .ttc file beside this one, or Fira Sans (sans) or PT Serif (serif)
# bold_font: Your-Bold.otf  # not needed for a variable font or a collection
# logo: logo.png            # a PNG or a JPEG
colours:                    # "#b0003a" in quotes, a name such as crimson, or cmyk(0, 100, 60, 20)
  accent: "#0b6b73"         # headings and outlines
  ink: "#1d232a"            # text, and the edges of paper
  crease: "#c0362c"         # folds and wanted lines
  highlight: "#f4bd52"      # flaps and badges
  ground: "#faf6ee"         # behind a daily card and the web page
  white: "#ffffff"          # behind figures

  # A shade that you leave as it is here follows the colour that it belongs to.
  band: "#0b6b73"           # large solid areas, such as the head of a card
  on_band: "#ffffff"
  on_band_small: "#b9dcdc"
  on_highlight: "#1d232a"
  pale: "#eaf4f4"           # paper, and panels
  tint: "#b9dcdc"           # inside an outline
  dark_accent: "#064247"    # in large print
  dark_crease: "#8f1f17"
  grey: "#555d66"           # small print
  rule: "#b4bac1"
  writing: "#8c949c"        # lines to write on

  # Mats and sheets
  grid: "#a3abb3"
  small_grid: "#bcc3c9"
  diagonals: "#e0e4e7"
  screen_diagonals: "#dde1e5"
  sheet_diagonals: "#c4cad0"

  # Daily cards and their answers
  shape: "#2a9d9f"
  shape_grid: "#8fd0cf"
  shape_edge: "#07494f"
  sand: "#fbeecb"           # the sheet
  sand_edge: "#7a5410"
  card_grid: "#bdb9ae"
  card_diagonals: "#e2dbca"
  strip_grid: "#b9b09b"
  strip_border: "#a39e91"

  # A book's cover. It is printed in CMYK, which comes out darker than a screen.
  cover: "#004466"
  on_cover: "#ffffff"
  on_cover_small: "#fff8e6"
  on_cover_subtitle: "#ffc933"
  cover_paper: "#fff8e6"
  cover_edge: "#004466"
  tile_1: "#ff5c4d"
  tile_2: "#0099a8"
  tile_3: "#ffc933"
  tile_4: "#99f2f2"

x-shades:  # which follow which; only this file says so
  accent: [band, on_band_small, pale, tint, dark_accent, shape, shape_grid, shape_edge, cover, cover_edge, tile_2, tile_4]
  ink: [on_highlight, grey, rule, writing, grid, small_grid, diagonals, screen_diagonals, sheet_diagonals]
  crease: [dark_crease, tile_1]
  highlight: [sand, sand_edge, on_cover_subtitle, tile_3]
  ground: [card_grid, card_diagonals, strip_grid, strip_border, on_cover_small, cover_paper]
  white: [on_band, on_cover]
