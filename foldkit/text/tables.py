from foldkit.text.puzzles import census_text as census_text
