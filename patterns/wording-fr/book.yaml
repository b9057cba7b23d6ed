# A book and its cover.
book:
  # The title page and the copyright page
  summary:
    one: "{count} défi de pliage en {folds}"
    other: "{count} défis de pliage en {folds}"
  folds_range: "{fewest} à {count} plis"
  answers_to:
    one: Solution de {count} défi de pliage en {folds}
    other: Solutions de {count} défis de pliage en {folds}
  volume: Tome {number}
  and_others: "{author} et al."
  series: Un livre {game}
  copyright: © {holder}. Tous droits réservés.
  may_copy: Les tapis et les feuilles en fin d’ouvrage peuvent être copiés pour résoudre ces défis.
  published_by: Publié par {imprint}.
  isbn: ISBN {isbn}
  proved: Le nombre minimal de plis de chaque défi a été démontré par une recherche informatique.
  modelled: Les cotes de difficulté proviennent d’un modèle de joueur.
  made_with: Réalisé avec foldkit et composé en {font}.

  # Headings
  title_page: Titre
  contents: Sommaire
  rules: Comment jouer
  techniques: Quatre techniques
  puzzles: Défis
  hints: Indices
  answers: Solutions
  mat: Un tapis pour plier
  sheets: Feuilles à découper

  # How to play
  aim: "**Le but.** Une feuille carrée est posée sur le tapis, entre les repères d’angle. Pliez-la jusqu’à ce qu’elle couvre exactement le contour teinté. Tous les chemins sont permis, mais chaque défi indique le minimum de plis : à vous de l’atteindre."
  a_fold: "**Un pli** rabat tout le papier d’un côté d’une ligne sur l’autre côté. Il suit une ligne de la grille ou une diagonale, avec du papier de part et d’autre. Vous choisissez le côté à rabattre, mais le papier ne doit pas sortir du tapis, et il est interdit de faire glisser ou pivoter la feuille."
  notation_heading: Noter un pli
  notation: "Indiquez le côté à rabattre, puis la place du pli. « {left} » rabat tout ce qui est à gauche de la ligne {letter}, et « {top} » tout ce qui est au-dessus de la ligne {number}. Une diagonale se désigne par l’une de ses intersections : « {diagonal} » rabat ce côté de la diagonale qui passe par l’intersection de {across} et {down}."
  picture_key: Le trait épais est le bord du papier, et le pli est en tirets. La flèche montre la partie à rabattre, et les pointillés, l’endroit où elle retombe. Toute intersection d’une diagonale peut la désigner ; un gros point marque celle qui est citée.
  facts_heading: Deux idées utiles
  example_heading: Un exemple résolu
  usage_heading: Utiliser ce livre
  usage_grades: "**Les cotes** vont de 1 à 10, à raison d’un demi-losange par point. Elles estiment la difficulté à trouver un plus court chemin."
  usage_paper: "**Du vrai papier** aide beaucoup. Vous trouverez à la fin un grand tapis et des feuilles à sa mesure. Pliez dessus, puis comparez avec le défi grâce aux lettres et aux nombres."
  usage_lines: "**Les lignes** à côté ou au-dessous d’un tapis servent à noter un pli chacune."
  usage_hints: "**Les indices** ont deux niveaux. Cherchez-les au numéro d’indice que porte chaque défi. Viennent ensuite les solutions, pli par pli."
  usage_id: "**Le code** sous un tapis identifie le défi et décrit son contour. Il ne vous sert pas ici, mais il permet de jouer ou de résoudre le défi dans le programme foldkit."
  usage_qr: "**Le code QR** ouvre le défi sur le Web, pour plier à l’écran. La page se trouve à l’adresse {url}"
  techniques_intro: C’est la nature des plis, plus que leur nombre, qui rend un défi difficile. En voici les quatre sortes, de la plus facile à la plus ardue. Dans chaque exemple, observez le premier pli. Le contour est teinté, comme dans les défis, et le trait épais marque le bord du papier.
  advice_trim: Rentrez tout ce qui dépasse.
  advice_overhang: Là où le contour dépasse du papier, un rabat doit aller le couvrir.
  advice_hidden: Ce pli réduit le papier pour qu’un autre rabat retombe au bon endroit.
  advice_detour: Quand tous les plis qui semblent bons échouent, essayez-en un qui semble mauvais.
  wider_mat: Cet exemple utilise la feuille habituelle de {side} × {side}, sur un tapis plus grand.

  # Chapters and puzzles
  chapter: Chapitre {number}
  chapter_set: "{title}, série {number}"
  one_puzzle: Défi {number}
  puzzle_range: Défis {first} à {last}
  sheet: feuille de {side} × {side}
  grade: cote {grade}
  grade_range: cotes de {lowest} à {highest}
  chapter_sheet: "Ici, la feuille mesure {side} × {side} : vous partez donc de {count} cases."
  colour_in: Coloriez chaque contour une fois le défi résolu.
  spare: Pour vos essais
  hint: Indice {number}
  hints_at: Indices p. {page}
  answers_at: Solutions p. {page}

  # Hints and answers
  hints_intro: Cherchez le numéro d’indice qui accompagne votre défi. Ces numéros sont mélangés pour que les lignes voisines ne dévoilent rien.
  nudge_heading: Un coup de pouce
  nudge_note: Chaque coup de pouce dit quelle partie rabattre d’abord, mais pas de quel côté. Un coin se mesure le long du bord de la feuille. Les bords extérieurs sont ceux du contour.
  start_half_straight: Pliez d’abord en deux, bord à bord.
  start_half_diagonal: Pliez d’abord en deux, en diagonale.
  start_strip:
    one: D’abord une bande large de {count} case.
    other: D’abord une bande large de {count} cases.
  start_corner:
    one: D’abord un coin de {count} case de côté.
    other: D’abord un coin de {count} cases de côté.
  start_all_but_corner:
    one: D’abord tout sauf un coin de {count} case de côté.
    other: D’abord tout sauf un coin de {count} cases de côté.
  trick_trim: Chaque pli suit un bord du contour.
  trick_trim_later: Suivez ensuite les bords du contour.
  trick_overhang: Le rabat n° {number} dépasse du papier.
  trick_hidden: Le pli n° {number} ne suit pas un bord extérieur.
  trick_detour: Le pli n° {number} dégarnit la zone teintée.
  push_heading: Un coup de main
  push: Vous séchez encore ? Voici un premier pli qui mène au but.
  push_notation: Chaque indice donne le côté à rabattre, puis la ligne du pli ou une intersection de sa diagonale.
  answers_note: Chaque solution montre un plus court chemin. S’il en existe d’autres, ils sont tout aussi bons. Chaque dessin montre le papier juste avant un pli.
  outline_key: La zone teintée est toujours le contour du défi. Quand la forme finale n’est pas dessinée à part, ce contour figure sur le dessin du dernier pli.
  step: "{number}. {move}"
  matched: Réussi
  only_route: l’unique plus court chemin
  only_route_briefly: le seul chemin
  routes: l’un des {count} plus courts chemins
  routes_briefly: l’un des {count} chemins

  # The mat and the sheets
  mat_use: Posez une feuille de {side} × {side} entre les repères d’angle et pliez-la ici. Pour garder le tapis à côté du défi, découpez-le ou photocopiez-le en taille réelle.
  sheets_use: Découpez une feuille de {side} × {side} pour le tapis de la page {page}, ou photocopiez cette page en taille réelle. Tout carré de papier de {length} mm de côté convient aussi. Le papier fin se plie mieux.

  # The cover
  large_print: Gros caractères
  challenge:
    one: Y arriverez-vous en {count} pli ?
    other: Y arriverez-vous en {count} plis ?
  blurb: Un carré de papier, un contour et quelques plis seulement pour y parvenir. Cela paraît facile, jusqu’au moment où il faut d’abord plier dans le mauvais sens pour avancer.
  with_hints: Des indices et des solutions dessinées pli par pli
  only_answers: Les solutions, pli par pli
  with_sheets: Un grand tapis et des feuilles à découper

  # What "straight" and 'straight' quotation marks become in an author's own text
  quoted: "« {text} »"
  quoted_within: "“{text}”"

  # Never printed: lists of words that say where a title may break into lines
  break_before: à au aux avec dans de des du en et ou par pour sans sur &
  keep_with_next: le la les un une votre vos mon ma mes notre nos
  keep_with_number: livre n° partie tome vol. volume
