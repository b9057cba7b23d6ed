format: foldkit.theme
version: 1
font: PT Serif
logo: logo.png
colours:
  accent: cmyk(0, 100, 60, 20)
  highlight: "#9fd0ff"
  crease: navy
