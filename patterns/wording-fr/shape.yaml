# Fold the Shape: what its book, worksheet, pictures and web page share.
shape:
  game_title: Fold the Shape
  folds:
    one: "{count} pli"
    other: "{count} plis"
  squares:
    one: "{count} case"
    other: "{count} cases"
  level_easy: facile
  level_standard: moyen
  level_hard: difficile

  # The four techniques, and what each means
  trim: repli
  overhang: débord
  hidden: pli caché
  detour: détour
  about_trim: Le pli suit un bord extérieur du contour, et le rabat retombe entièrement sur du papier.
  about_overhang: Le pli suit un bord extérieur, mais une partie du rabat retombe sur le tapis nu.
  about_hidden: "Le pli ne suit aucun bord extérieur : le contour n’en garde donc aucune trace."
  about_detour: Le pli découvre une partie du contour, qu’un autre pli recouvre ensuite.
  clue_trim: repliez le papier le long des bords du contour
  clue_overhang: un rabat retombe en partie sur le tapis nu
  clue_hidden: un pli ne suit aucun bord du contour
  clue_detour: un pli découvre une partie du contour

  # The lesson
  fact_count: "**Comptez les cases.** Chaque pli réduit le papier, mais de moitié au plus. À partir de {whole} cases, il faut au moins un pli pour arriver à {half}, deux pour arriver à {quarter} et trois pour passer sous {quarter}."
  fact_backwards: "**Partez de la fin.** Le dernier pli devient un bord extérieur du contour. Ouvrez le contour en pensée sur ce bord, comme un livre : un pli plus tôt, le papier tenait dans la forme que vous voyez."
  example:
    one: "Prenez le contour {corners}. Il couvre {count} case, moins de la moitié de {whole} : il faut donc au moins deux plis. Supposez que le dernier soit le bord qui suit {crease}. Ouvrez le contour à cet endroit et cherchez un premier pli qui laisse le papier dans la forme obtenue. La solution est {first}, puis {last}."
    other: "Prenez le contour {corners}. Il couvre {count} cases, moins de la moitié de {whole} : il faut donc au moins deux plis. Supposez que le dernier soit le bord qui suit {crease}. Ouvrez le contour à cet endroit et cherchez un premier pli qui laisse le papier dans la forme obtenue. La solution est {first}, puis {last}."

  # A move: the part that moves, and the crease's {place}, such as e, 4 or c6
  move_left: gauche {place}
  move_right: droite {place}
  move_top: haut {place}
  move_bottom: bas {place}
  move_lower_left: bas gauche {place}
  move_upper_right: haut droit {place}
  move_upper_left: haut gauche {place}
  move_lower_right: bas droit {place}

  # The same in a sentence
  crease_vertical: la ligne verticale {place}
  crease_horizontal: la ligne horizontale {place}
  crease_falling: la diagonale descendante passant par {place}
  crease_rising: la diagonale montante passant par {place}
  fold_left: Rabattez la partie gauche en suivant {crease}.
  fold_right: Rabattez la partie droite en suivant {crease}.
  fold_top: Rabattez la partie supérieure en suivant {crease}.
  fold_bottom: Rabattez la partie inférieure en suivant {crease}.
  fold_lower_left: Rabattez la partie inférieure gauche en suivant {crease}.
  fold_upper_right: Rabattez la partie supérieure droite en suivant {crease}.
  fold_upper_left: Rabattez la partie supérieure gauche en suivant {crease}.
  fold_lower_right: Rabattez la partie inférieure droite en suivant {crease}.

  # An outline, for people who cannot see it
  outline_covers:
    one: Le contour couvre {count} case.
    other: Le contour couvre {count} cases.
  corners: Ses sommets, dans le sens horaire, sont {corners}.
  further_corners: Un autre bord a pour sommets {corners}.
  midway: le point à mi-chemin entre {start} et {end}
