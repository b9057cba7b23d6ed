# Every word that readers see, in French. It is model-made; no native speaker has checked it.
# Change a copy, and give it to --wording FILE. Leave out what you do not change, and make a paragraph "" to drop it.
# Keep each {placeholder}. A paragraph may start with a few **bold words**. A text with a number in it may have a line
# for each plural form of your language: zero, one, two, few, many and other.
format: foldkit.wording
version: 1
language: fr

# The party kit of Fold & Reveal.
texts:
  # On every page
  game_title: Fold & Reveal
  kit_title: "Fold & Reveal : kit de fête"
  print_hint: Imprimer à 100 %, en recto seul
  page_number: Page {page} sur {pages}
  table: Table {table}
  length: "{number} mm"
  decimal_mark: ","
  top: HAUT
  credit: Fold & Reveal est un jeu de Round & Revel.

  # The parts, in headings and bookmarks, and then at the foot of their pages
  part_host: Pour l’organisation
  part_rules: Règles
  part_cards: Cartes
  part_squares: Carrés
  part_score: Feuille de score
  part_scoreboard: Tableau des scores
  part_answers: Solutions
  foot_rules: Règles († = ajout de foldkit)
  foot_cards: "Cartes : découper sur les traits"
  foot_practice: Carré d’essai
  foot_square: Carré de la carte {number}
  foot_spare: Carré de rechange
  foot_answers: "Solutions : pour l’organisation"

  # The checklists. {pages} is one of the first four texts.
  on_page: page {page}
  on_pages: pages {first}-{last}
  in_this_pack: dans ce lot
  printed_apart: à imprimer à part
  host_checklist: Avant de commencer
  table_checklist: Préparez votre table
  print: Imprimer
  print_paper: En recto seul sur {paper}, à 100 % (Taille réelle). Le noir et blanc suffit.
  print_check: Mesurer l’échelle sous l’un des carrés.
  cut: Découper
  cut_card: La carte ({pages}), le long du trait.
  cut_cards:
    one: "{cards} carte ({pages}), le long du trait."
    other: "{cards} cartes ({pages}), le long des traits."
  cut_squares:
    one: "{squares} carré ({pages}), avant de jouer."
    other: "{squares} carrés ({pages}), avant de jouer."
  cut_own_squares:
    one: "{squares} carré dans votre propre papier ({pages})."
    other: "{squares} carrés dans votre propre papier ({pages})."
  fetch: Prévoir
  fetch_tools: Des ciseaux, une règle, un crayon et la feuille de score ({pages}).
  fetch_table: Une table dégagée et sèche, sans boissons.
  seat: Placer
  seat_even: Répartir {guests} personnes en {tables} tables de {seats}.
  seat_uneven: Répartir {guests} personnes en {tables} tables de {fewest} ou {most}.
  seat_advice: "Trois ou quatre par table, c’est l’idéal : chacun plie à chaque carte."
  seat_crowded: À plus de quatre par table, tout le monde ne plie pas à chaque carte, mais chacun réfléchit.
  hand_out: Distribuer
  hand_out_packs: À chaque table ses pages (liste ci-dessous).
  hand_out_tools: Des ciseaux, une règle et un crayon par table. Pas de boissons sur les tables.
  hand_out_paper: Du papier blanc pour chaque table, pour y découper les carrés.
  hand_out_choice: Annoncer trois cartes, les mêmes pour toutes les tables.
  contents: Sommaire
  contents_row: "{part} : {pages}"

  # The running order on the host’s page
  order: Déroulement
  order_welcome: "**Accueillez.** Chaque table choisit un nom d’équipe et l’inscrit au tableau des scores."
  order_teach: "**Expliquez le jeu.** Parcourez les règles et laissez chacun faire un pli sur le carré d’essai."
  order_play: >-
    **Jouez trois cartes,** chacune sur un carré neuf. Il n’y a pas de chrono : attendez la dernière table.
  order_hints: Si une table bloque, donnez-lui un indice à la fois.
  order_reveal: >-
    **Dévoilez.** Après chaque carte, les tables brandissent leur feuille dépliée et annoncent leur score.
  order_total: "**Additionnez.** Remplissez le tableau des scores et applaudissez le total de toute la salle."

  # The rules. A key that ends in _expert is used if the kit has expert cards, and one in _tables if it has several
  # tables.
  tagline: À tour de rôle, marquez quatre lignes dans un carré de papier. Puis dépliez-le et découvrez votre résultat.
  tagline_expert: Six pliages, et jusqu’à douze lignes à marquer. Réfléchissez ensemble, puis dépliez pour voir.
  tagline_free: >-
    À tour de rôle, marquez les lignes d’une carte dans un carré de papier. Puis dépliez-le et découvrez votre
    résultat.
  idea: Le principe
  idea_team: Vous formez une seule équipe.
  idea_team_tables: Votre table est une équipe. Trouvez-lui un nom.
  idea_goal: >-
    Une carte indique quatre lignes : vous avez six actions pour les marquer dans un carré, sans en faire d’autres.
    Une partie compte trois cartes et vaut jusqu’à 12 points.
  idea_goal_expert: >-
    Vous avez six actions pour marquer dans un carré les lignes d’une carte, et aucune autre. Chaque ligne vaut un
    point, et une partie compte trois cartes.
  idea_expert: >-
    **Les cartes pour experts†** ont de 7 à 12 lignes : un pliage doit donc en créer plusieurs. Cherchez un axe de
    symétrie du dessin et pliez d’abord selon cet axe : en pliant ensuite les deux épaisseurs, vous marquerez les deux
    côtés.
  square: Le carré
  square_marks: >-
    Chaque côté mesure {side}, avec un repère tous les {tick}. T (haut) et B (bas) se comptent depuis la gauche, L
    (gauche) et R (droite) depuis le haut. Les coins sont TL, TR, BL et BR. Le bord marqué {top} reste le haut, même
    si vous tournez ou retournez la feuille.
  figure_marks: Les 16 repères
  figure_line: La ligne {line}
  square_line: >-
    **Une ligne** va tout droit d’un repère à l’autre sur la feuille dépliée, et peut relier deux bords voisins. T1-R3
    est aussi R3-T1. Seules comptent les paires de repères de la carte ; le dessin et le texte sont une aide.
  square_fold: >-
    **Pour la plier,** gardez la face imprimée à l’extérieur, afin de voir les repères. Courbez doucement le papier
    jusqu’à ce que les deux soient dans le pli, et alors seulement appuyez.
  square_singly: En dépliant après chaque ligne, on réussit n’importe quelle carte.
  play: Jouer une carte
  play_choose: "**Choisissez trois cartes.** Tirez-les au hasard, ou prenez celles qui vous plaisent.†"
  play_choose_expert: "**Choisissez trois cartes.** Commencez par peu de lignes et un petit par, puis corsez le jeu.†"
  play_choose_tables: >-
    **Prenez les trois cartes** qu’annonce la personne qui anime : toutes les tables jouent les mêmes.†
  play_dealt: "**Étalez vos cartes** et jouez-les dans l’ordre qui vous plaît."
  play_dealt_tables: "**Étalez vos cartes** et jouez-les dans l’ordre annoncé."
  play_set_up: >-
    **Préparez-vous.** Faites quelques plis sur le carré d’essai. Prenez ensuite un carré neuf et une carte, et
    désignez qui commence.
  play_plan: "**Concertez-vous,** aussi longtemps que vous voulez."
  play_turns: >-
    **Jouez à tour de rôle,** dans le sens horaire. Faites un pli droit et marquez-le, ou passez. Cochez une case du
    compteur et faites circuler la feuille.
  play_pass: Passer coûte aussi une action.
  play_stop: "**Arrêtez** après la sixième action, ou avant si vous êtes d’accord. Comptez alors les points."
  play_next: >-
    **Continuez** avec la carte suivante et un carré neuf. Chaque fois, c’est la personne suivante dans le sens
    horaire qui commence.
  folding: Plier
  folding_free: >-
    **Gratuit :** tourner, retourner ou déplier la feuille, et repasser sur un pli existant. Tout pliage qui crée ou
    prolonge un pli coûte une action.†
  folding_layers: >-
    **Plusieurs épaisseurs :** vous pouvez replier la feuille déjà pliée. Chaque épaisseur est alors marquée, et aucun
    pli ne s’efface. Tous comptent, une fois la feuille dépliée.
  folding_banned: >-
    **Interdit :** tracer une ligne au crayon, ou plier sur la règle, qui ne sert qu’à trouver les repères et à
    vérifier. Ne jamais coller, mouiller, couper, déchirer, rouler ni froisser la feuille.
  folding_measure: Si une carte permet de mesurer, vous pouvez aussi situer le bout d’un pli à la règle.†
  scoring: Compter les points
  scoring_open: "**Dépliez tout.** Vous pouvez regarder les deux faces."
  scoring_hits: >-
    **Comptez les réussites.** Une ligne rapporte 1 point, une seule fois, si ses deux repères sont à {tolerance} au
    plus d’un même pli, assez droit et sans interruption.
  scoring_own_tolerance: La marge de {tolerance} est propre à ce kit, et non au jeu d’origine.†
  scoring_extras: >-
    **Comptez les plis en trop.** Tout autre pli net qui va d’un bord à un autre coûte 1 point. Les faux plis dus à la
    manipulation ne coûtent rien.
  scoring_subtract: >-
    **Soustrayez.** Réussites moins plis en trop : c’est le score de la carte. Il ne descend jamais sous 0.
  figure_perfect: Parfait
  figure_extra: Une en trop
  figure_left_out: Une oubliée
  figure_astray: Une de travers
  scoring_examples: >-
    **Ci-dessus :** quatre essais de la carte T1-B1, T3-B3, L1-R1, L3-R3. Un pli de repérage coûte 1 point ; une ligne
    oubliée ne rapporte rien. Un pli de travers coûte double : il rate sa ligne et il est en trop.
  scoring_total: >-
    **Additionnez vos trois cartes.** Le total est celui de toute la table. Il n’y a ni départage ni bonus de vitesse
    ou de soin.
  scoring_total_tables: >-
    **Additionnez vos trois cartes** et reportez le total au tableau des scores.† C’est celui de toute la table. Il
    n’y a ni départage ni bonus de vitesse ou de soin.
  scoring_together: Personne ne gagne seul.
  par: Viser le par
  par_text: >-
    Si une carte indique un par, c’est le plus petit nombre d’actions qui la rend parfaite : toutes les lignes, et pas
    un pli de plus.† Il faut plier plusieurs épaisseurs. Si vous faites le par, cochez-le sur la feuille de score.
  close: Cas limites
  close_check: >-
    **Le test des {tolerance}.** Mesurez de l’endroit où le repère touche le bord au point le plus proche du pli. À
    {tolerance} pile, c’est bon.† La feuille de score a un gabarit.
  figure_in: "Dans le cercle : bon"
  figure_out: "Hors du cercle : raté"
  close_bent: >-
    **Plis coudés.** Plier plusieurs épaisseurs laisse souvent un V. Suivez ces plis là où leurs bouts se rejoignent.
    Si la chaîne touche le bord en plus d’un point, c’est un pli en trop. Sinon, elle est partielle et ne coûte rien.†
  figure_first_fold: Pliez {line}.
  figure_second_fold: Pliez les deux épaisseurs en {mark}.
  figure_vee: "Dépliez : le V est un pli en trop."
  comfort: Confort et accessibilité
  comfort_hands: >-
    Jouez assis, ciseaux rangés. Le bout des doigts suffit pour appuyer. À votre tour, vous pouvez guider quelqu’un
    qui plie pour vous.
  comfort_safety: On ne lance rien, on ne grimpe nulle part et on ne force pas.
  comfort_size: >-
    De plus grands carrés conviennent, si l’écart entre les repères et les {tolerance} grandissent avec eux. Si une
    feuille se déchire par accident, recommencez la carte sur une feuille neuve, sans pénalité.

  # The short rules: one page for children, and the first slides. Keep them under 200 words.
  short_idea: Vous êtes une équipe. Pliez les lignes de la carte, et aucune autre !
  short_play: Comment jouer
  short_card: "**Prenez une carte** et un carré neuf. Réfléchissez ensemble."
  short_fold: "**Pliez une ligne.** Le pli passe par ses deux repères. Dépliez."
  short_fold_expert: "**Pliez** sur les repères. Plusieurs épaisseurs font plusieurs lignes."
  short_turns: "**À tour de rôle,** pliez ou passez. Puis cochez une case. L’équipe en a six par carte."
  short_scoring: Dépliez et comptez
  short_hits: "**Une réussite vaut 1 :** un pli à {tolerance} au plus des deux repères d’une ligne."
  short_extras: "**Un pli en trop coûte 1 :** tout autre pli d’un bord à un autre."
  short_astray: "**Un pli raté** est en trop, et coûte 1 point."
  short_total: >-
    **Jouez trois cartes** et additionnez sur la feuille de score. Une ligne oubliée ne coûte rien. Aucune carte ne
    descend sous 0.
  short_safety: Restez assis. Interdit de lancer, de grimper, de déchirer ou de tracer des lignes.
  short_own_tolerance: Les {tolerance} sont une règle de foldkit.

  # On a card
  card_par: "Défi : par {par}"
  card_par_expert: Expert · {lines} lignes · par {par}
  card_measure: Il est permis de mesurer
  card_reminders: Six actions · Tout déplier, puis vérifier · {top} reste en haut

  # On and below a square. Large print has room for only the _short texts.
  practice: ESSAI
  scale: >-
    **Échelle :** cette équerre mesure {across} de large et {down} de haut. Sinon, réimprimez à 100 % (Taille réelle)
    sur du {paper}. Pas le temps ? Jouez quand même : les repères restent proportionnés, et les {tolerance}
    rétrécissent avec le carré.
  scale_short: "**Échelle :** {across} de large, {down} de haut. Sinon, réimprimez à 100 %."
  outline: >-
    **Découpez le long du contour :** chaque côté mesure {side}. S’il manque un trait latéral, celui de gauche passe à
    {tick} à l’extérieur des repères T1 et B1, et celui de droite à {tick} à l’extérieur de T3 et B3.
  outline_short: "**Découpez** le contour. Un côté manquant est à {tick} à l’extérieur de T1 et B1, ou de T3 et B3."

  # Squares from your own paper. Which texts are used depends on how long a side is.
  own_paper: Préparez vos carrés
  own_cut:
    one: "**Découpez {squares} carré** de {side} dans du papier uni. Mesurez sans plier : chaque pli compte."
    other: "**Découpez {squares} carrés** de {side} dans du papier uni. Mesurez sans plier : chaque pli compte."
  own_office: Comptez une feuille A4 ou Letter par carré.
  own_origami: "Le papier origami est déjà carré : prenez sa face claire."
  own_ticks: "**Tracez trois repères** au crayon sur chaque bord, un tous les {tick}."
  own_strip: Posez le bord le long de la bande pour les recopier.
  own_strip_short: "La bande est plus courte que le bord : faites glisser le papier."
  own_strip_origami: L’autre bande sert pour le papier origami de {origami}.
  own_labels: "**Nommez les repères** près du bord et écrivez {top}. Ne tracez aucune ligne à l’intérieur."

  # The score sheet and the scoreboard
  team: Nom de l’équipe
  card_number: Carte {number}
  first_folder: Qui commence
  counter: "Compteur : une case par action"
  hits: Réussites
  extras: En trop
  score: Score
  made_par: Par réussi
  total_out_of: Total sur {best}
  total: Total
  gauge: Le gabarit de {tolerance}
  gauge_text: >-
    Posez le bord du carré sur la ligne horizontale, le repère sur le point. Le cercle et les deux traits foncés sont
    à {tolerance} du point. Un pli qui touche le cercle est bon.
  gauge_short: Le bord sur la ligne, le repère sur le point. Un pli qui touche le cercle est bon.
  gauge_ruler: "Il est trop grand pour cette page : vérifiez à la règle."
  board_table: Table
  board_room: Toute la salle
  card_best:
    one: Jusqu’à {count} point
    other: Jusqu’à {count} points

  # The hints
  hints: Indices
  hints_cover: "**Si une table bloque,** cachez les dessins de sa carte sous une feuille et dévoilez-les un par un."
  hints_key: >-
    Chaque indice révèle un pliage de plus. Ses traits épais sont les plis que ce pliage laisse sur la feuille
    dépliée.
  hint_layers:
    one: "{layers} épaisseur"
    other: "{layers} épaisseurs"
  hint_number: Indice {number}

  # The answers
  answers_key: >-
    **Commencez face imprimée vers vous.** Pliez la partie teintée vers l’arrière, le long des tirets, avec toutes les
    épaisseurs. Les pointillés montrent où le papier se déplie. Les petits pliages sont agrandis.
  answers_points: Un point avec une lettre désigne un endroit sans repère.
  answer_par:
    one: "{lines} ligne en {par} action"
    other: "{lines} lignes en {par} actions"
  answer_fold: Pliez {line}.
  answer_layers:
    one: Pliez {line}, avec {layers} épaisseur.
    other: Pliez {line}, avec {layers} épaisseurs.
  answer_part: Pliez le tronçon en tirets de {line}, avec {layers} épaisseurs.  # not printed
  answer_onto: "{first} sur {second}"  # takes the place of {line}, where one point or edge meets another
  answer_measure: Mesurez {length} de {corner} à {point}.
  answer_again: Repliez {line}, c’est gratuit.
  answer_open: Ouvrez le dernier pli.
  answer_open_all: Dépliez tout.
  answer_done: Dépliez tout. Fini !

# Each under its name in the deck. You may add the cards of your own deck.
card_texts:
  Four little windows:
    name: Quatre petites fenêtres
    description: Deux montants et deux traverses cernent quatre carreaux.
  Compass rose:
    name: Rose des vents
    description: Huit rayons partent du centre.
  Shelves and a spine:
    name: Étagères et montant
    description: Trois planches égales tiennent à un montant central.
  Tall panes:
    name: Hautes vitres
    description: Trois montants, avec une traverse en hauteur.
  Centre diamond:
    name: Losange central
    description: Un carré sur la pointe touche chaque bord en son milieu.
  Clipped corners:
    name: Coins coupés
    description: Un pan coupé à chaque coin dessine un octogone.
  Corner fan:
    name: Éventail d’angle
    description: Quatre branches s’ouvrent depuis le coin en haut à gauche.
  Split fan:
    name: Double éventail
    description: Deux paires de branches partent de coins opposés.
  Crossed sails:
    name: Voiles croisées
    description: Un grand X est gréé entre deux mâts.
  Slanted crossbar:
    name: Barre oblique
    description: Un poteau et deux traverses, avec un long renfort.
  Wide zigzag:
    name: Grand zigzag
    description: Un grand W remplit la feuille.
  Turning diamond:
    name: Losange tournant
    description: Quatre obliques se poursuivent autour du centre.
  Maypole:
    name: Arbre de mai
    description: Six rubans flottent du haut d’un mât.
  Paper lantern:
    name: Lampion
    description: Trois nervures relient deux extrémités pointues.
  Icicles:
    name: Stalactites
    description: Deux longues pointes pendent entre trois montants.
  Framed diamond:
    name: Losange encadré
    description: Huit rayons traversent un carré sur la pointe.
  Butterfly:
    name: Papillon
    description: Quatre ailes pointues s’ouvrent autour d’un corps.
  Windmill:
    name: Moulin à vent
    description: Quatre larges ailes tournent sur une croix.
  Rock crystal:
    name: Cristal de roche
    description: Des facettes partent de la pointe du haut et de celle du bas.
  Patchwork:
    name: Patchwork
    description: Un carré de courtepointe, à losange et coins coupés.
  Evening star:
    name: Étoile du soir
    description: Huit branches touchent chaque coin et chaque bord.
  Harlequin:
    name: Arlequin
    description: Des losanges plats couvrent la feuille comme un costume.
  Garden lattice:
    name: Treillis de jardin
    description: Dix lattes s’entrelacent sur une croix.
  Rose window:
    name: Rosace
    description: Deux carrés inclinés entourent une roue à huit rayons.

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

# The galleries and their pictures. You may add your own sets, puzzles and levels.
names:
  Pictures from a 4 x 4 sheet: Figures avec une feuille de 4 × 4
  Pictures from a 6 x 6 sheet: Figures avec une feuille de 6 × 6
  Bowl: Bol
  House: Maison
  Stop sign: Panneau stop
  Gem: Diamant
  Cleaver: Couperet
  Raindrop: Goutte de pluie
  Fox: Renard
  Sock: Chaussette
  Heart: Cœur
  Double arrow: Double flèche
  Stairs: Escalier
  Boat: Bateau
  Boomerang: Boomerang
  Tick: Coche
  Factory: Usine
  Letter L: Lettre L
  Arrow: Flèche
  Moon: Lune
  Telephone: Téléphone
  Lightning: Éclair
  Mushroom: Champignon
  Fish: Poisson
  Tulip: Tulipe
  Letter Y: Lettre Y
  Shield: Bouclier
  Boot: Botte
  Egg: Œuf
  Crow: Corbeau
  Van: Camionnette
  Penguin: Manchot
  Number 1: Chiffre 1
  Saucepan: Casserole
  Flying saucer: Soucoupe volante
  Car: Voiture
  Cat: Chat
  Whale: Baleine
  Lips: Lèvres
  Bridge: Pont
  Crown: Couronne
  Bird: Oiseau
  Mountains: Montagnes
  Candy cane: Sucre d’orge
  Moustache: Moustache
  Rabbit: Lapin
  Duck: Canard
  High heel: Escarpin
  Tree: Arbre
  Cat face: Tête de chat
  Sailing boat: Voilier
  Loudspeaker: Haut-parleur
  Speech bubble: Bulle
  Mitten: Moufle
  Horseshoe: Fer à cheval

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
  key: Le rabat est teinté, le pli est en tirets, et les pointillés montrent où le rabat retombe.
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
  hints_intro: "Cherchez le numéro d’indice qui accompagne votre défi. Les indices sont mélangés : les lignes voisines ne vous dévoilent rien."
  nudge_heading: Un coup de pouce
  nudge: La technique la plus difficile de la solution, et la ligne de son dernier pli. Les diagonales, montantes ou descendantes, se lisent de gauche à droite.
  push_heading: Un coup de main
  push: Vous séchez encore ? Voici le premier pli.
  technique: Technique
  last_crease: Dernier pli
  first_fold: Premier pli
  line: ligne {place}
  falling: descendante par {place}
  rising: montante par {place}
  answers_intro: Chaque solution montre un plus court chemin. S’il en existe d’autres, ils sont tout aussi bons. Les dessins s’agrandissent à mesure que le papier rétrécit.
  step: "{number}. {move}"
  matched: Réussi
  only_route: l’unique plus court chemin
  only_route_briefly: le seul chemin
  routes: l’un des {count} plus courts chemins
  routes_briefly: l’un des {count} chemins

  # The mat and the sheets
  mat_use: Posez une feuille de {side} × {side} entre les repères d’angle et pliez-la ici. Pour garder le tapis à côté du défi, découpez-le ou photocopiez-le en taille réelle.
  sheets_use: Ces feuilles de {side} × {side} vont avec le tapis de la page {page}. Découpez-les ou photocopiez-les en taille réelle. Tout carré de papier de {length} mm de côté convient aussi. Le papier fin se plie mieux.

  # The cover
  large_print: Gros caractères
  challenge:
    one: Y arriverez-vous en {count} pli ?
    other: Y arriverez-vous en {count} plis ?
  blurb: Un carré de papier, un contour et quelques plis seulement pour y parvenir. Cela paraît facile, jusqu’au moment où il faut d’abord plier dans le mauvais sens pour avancer.
  with_hints: Des indices et des solutions dessinées pli par pli
  only_answers: Les solutions, pli par pli
  with_sheets: Un grand tapis et des feuilles à découper

  # Never printed: lists of words that say where a title may break into lines
  break_before: à au aux avec dans de des du en et ou par pour sans sur &
  keep_with_next: le la les un une votre vos mon ma mes notre nos
  keep_with_number: livre n° partie tome vol. volume

# Pages for a class, and the teacher's key.
worksheet:
  by: par {author}
  name: Nom
  date: Date
  version: Sujet {letter}
  table: Table {number}
  copy: Exemplaire {number}
  copy_version: Exemplaire {number}, sujet {letter}
  page: "{page} sur {pages}"

  cut: "**Découpez** une feuille dans les pages des grands tapis. Posez-la entre les repères d’angle d’un défi."
  fold: "**Pliez-la** selon ses lignes, toutes épaisseurs ensemble, pour couvrir exactement le contour teinté, avec le nombre de plis indiqué. Ne la faites ni glisser ni tourner, et restez sur le tapis."
  draw: "**Dessinez** chaque pli sur un petit tapis : un trait pour le pli, et une flèche pour le sens dans lequel le papier se rabat."
  example_fold: "Exemple : si vous rabattez la partie foncée sur les points…"
  example_draw: …dessinez ceci.
  sheets: Feuilles à découper. Tout carré de papier de {side} mm de côté convient.

  key: Corrigé
  key_match: "**Comparez les dessins.** Chaque cadre est une solution : mêmes traits, même ordre, flèches de même sens. Peu importent la longueur du trait et la place de la flèche. Quand toutes les solutions figurent ici, toute autre est fausse."
  key_paper: "**Sinon, vérifiez avec le papier.** Posez une feuille sur le grand tapis du défi et faites dans l’ordre les plis de l’élève. La réponse est juste si le papier couvre exactement le contour après le nombre de plis indiqué."
  routes:
    one: "{count} solution"
    other: "{count} solutions"
  all_shown: toutes ici
  some_shown: dont {count} ici

# Daily cards, their answers, and the words for people who cannot see a picture.
pictures:
  heading: Pliez le carré pour obtenir la forme
  task: Le carré en tirets doit remplir exactement le contour.
  rule: Pliez le tout, selon la grille ou en diagonale.
  badge:  # in a small circle: a short word over the number, and one under it
    one: en {count} pli
    other: en {count} plis
  answer_for: Solution du {date}
  done: Terminé
  legend: La partie foncée se rabat le long des tirets.
  only_way: C’est la seule solution aussi courte.
  one_way_of: C’est l’une des {count} solutions les plus courtes.

  alt_mat: "Sur un tapis de {size} cases sur {size}, les lignes portent des lettres à partir de la gauche et des numéros à partir du haut : il va donc de a1 à {last}. Une feuille carrée y est posée, avec pour sommets {corners}. Pliez-la jusqu’à ce qu’elle remplisse exactement un contour."
  alt_rules:
    one: Pliez toutes les épaisseurs, selon les lignes de la grille ou les diagonales, sans faire sortir le papier du tapis. La solution la plus courte demande {count} pli.
    other: Pliez toutes les épaisseurs, selon les lignes de la grille ou les diagonales, sans faire sortir le papier du tapis. La solution la plus courte demande {count} plis.
  alt_answer:
    one: Une solution en {count} pli.
    other: Une solution en {count} plis.

# The web page. Buttons and labels have little room on a phone, so keep them short.
web:
  no_script: Ce jeu a besoin de JavaScript. Sur un téléphone, ouvrez-le depuis un site web et non comme un fichier.

  # The menu
  lead: Pliez le papier pour qu’il couvre exactement le contour en tirets, en aussi peu de plis que possible.
  by: par {author}
  chapter: Chapitre {number}
  invitation: "**Vous débutez ?** Apprenez en trois petits défis"
  timed: Contre la montre
  how_to_play: Comment jouer
  play: Jouer
  shapes:
    one: "{count} forme"
    other: "{count} formes"
  go_on_at: reprendre au n° {number}
  best: "record : {score}"
  last_round: Dernière manche
  see_score: Voir votre score
  score_so_far: Votre score provisoire
  solved_of:
    one: "{count} réussie sur {total}"
    other: "{count} réussies sur {total}"
  range: "{first} à {last}"
  earlier: Précédent
  later: Suivant
  solved_in_fewest: réussie en un minimum de plis
  solved_in:
    one: réussie en {count} pli
    other: réussie en {count} plis
  not_solved: non réussie
  begun: commencée
  not_played: non jouée
  no_such_puzzle: Ce lien mène à un défi qui ne figure pas sur cette page.

  # A puzzle a day. Each tally stands under its number.
  todays_shape: Forme du jour
  all_days: Voir tous les jours
  first_day: La première forme paraîtra le {date}.
  last_day: La dernière forme est parue le {date}.
  comes_on: Cette forme paraîtra le {date}.
  streak:
    one: série de {count} jour
    other: série de {count} jours
  your_streak:
    one: Votre série est de {count} jour.
    other: Votre série est de {count} jours.
  more_tomorrow: Une nouvelle forme arrive demain.
  tally_streak:
    one: jour de suite
    other: jours de suite
  tally_longest: meilleure série
  tally_played:
    one: jour joué
    other: jours joués
  tally_fewest: en un minimum de plis

  # Keeping progress
  forgetful: "Ce navigateur empêche la page d’enregistrer quoi que ce soit : votre progression sera perdue à sa fermeture."
  forgetful_daily: "Ce navigateur empêche la page d’enregistrer quoi que ce soit : elle ne peut garder ni vos résultats ni votre série."
  about_progress: Votre progression n’est gardée que dans ce navigateur, qui peut l’effacer. Un fichier permet de la conserver ou de l’emporter sur un autre appareil.
  save_progress: Enregistrer la progression
  load_progress: Charger une progression
  loaded: La progression du fichier a été ajoutée à celle qui était déjà là.
  loaded_elsewhere: Ce fichier ne contient rien pour cette page. Sa progression a été ajoutée pour les pages dont elle provient.
  not_progress: "Ce n’est pas un fichier de progression : rien n’a changé. Choisissez-en un dont le nom commence par foldkit-progress."
  later_progress: "Ce fichier vient d’une version plus récente du jeu : rien n’a changé."

  # Before a shape
  shape_of: Forme {number} sur {total}
  lesson_of: Leçon {number} sur {total}
  ready: On commence ?
  paused: En pause
  timed_with_limit: Contre la montre, {time}
  start: Commencer
  resume: Reprendre
  short_invitation: Vous débutez ? Apprenez en trois défis

  # Round the mat
  menu: Menu
  shape_heading: Forme
  folds_heading: Plis
  clock_heading: Temps
  out_of: sur {total}
  numbered: n° {number}
  fewest: (min. {count})
  untimed: sans limite
  lesson: leçon
  practice: entraînement
  the_mat: Le tapis, avec le papier et le contour
  coverage:
    one: Le papier couvre {count} case ; le contour en couvre {outline}.
    other: Le papier couvre {count} cases ; le contour en couvre {outline}.
  line_vertical: Ligne verticale {place}
  line_horizontal: Ligne horizontale {place}
  line_falling: Diagonale descendante par {place}
  line_rising: Diagonale montante par {place}
  no_line: Plus aucun pli possible

  # The buttons
  direction: Direction du pli
  vertical: Vertical
  horizontal: Horizontal
  falling: Descend
  rising: Monte
  towards_left: Déplacer le pli vers la gauche
  towards_right: Déplacer le pli vers la droite
  towards_top: Déplacer le pli vers le haut
  towards_bottom: Déplacer le pli vers le bas
  towards_lower_left: Déplacer le pli vers le bas à gauche
  towards_upper_right: Déplacer le pli vers le haut à droite
  towards_upper_left: Déplacer le pli vers le haut à gauche
  towards_lower_right: Déplacer le pli vers le bas à droite
  lift_left: Rabattre la gauche
  lift_right: Rabattre la droite
  lift_top: Rabattre le haut
  lift_bottom: Rabattre le bas
  lift_lower_left: Rabattre le bas gauche
  lift_upper_right: Rabattre le haut droit
  lift_upper_left: Rabattre le haut gauche
  lift_lower_right: Rabattre le bas droit
  no_paper: pas de papier d’un côté
  off_mat: sortirait du tapis
  undo: Annuler
  start_over: Tout déplier
  hint: Indice
  next_hint: Autre indice
  pause: Pause
  skip: Passer

  # What happened. A {part} is one of the next eight, and a {crease} is from the shape part.
  part_left: la partie gauche
  part_right: la partie droite
  part_top: la partie supérieure
  part_bottom: la partie inférieure
  part_lower_left: la partie inférieure gauche
  part_upper_right: la partie supérieure droite
  part_upper_left: la partie supérieure gauche
  part_lower_right: la partie inférieure droite
  folded: Vous avez rabattu {part} en suivant {crease}.
  refused_no_paper: Pour rabattre {part}, il faut du papier des deux côtés.
  refused_off_mat: Si vous rabattez {part}, elle sort du tapis.
  crease_at: Le pli est sur {crease}.
  no_crease: Plus aucun pli n’est possible.
  no_such_crease: Dans cette direction, aucun pli n’a de papier des deux côtés.
  no_paper_beyond: Il n’y a pas de papier au-delà.
  only_a_look: Ce n’était qu’un aperçu. Touchez brièvement le bouton pour plier.
  undone: Vous avez annulé un pli.
  restarted: La feuille est de nouveau à plat.
  already_flat: La feuille est déjà à plat.
  pause_told: En pause. Le chronomètre est arrêté et le tapis est masqué.
  seconds_left:
    one: Il reste {count} seconde.
    other: Il reste {count} secondes.

  # Hints and solutions. A {fold} is a whole sentence from the shape part.
  hint_trim: "Indice : un repli suffit. Repliez le papier le long des bords du contour."
  hint_overhang: "Indice : il faut un débord. Un rabat retombe au-delà du papier."
  hint_hidden: "Indice : il faut un pli caché, qui n’est pas un bord du contour."
  hint_detour: "Indice : il faut un détour. Un pli découvre une partie du contour."
  hint_last_crease: Le dernier pli suit {crease}, en surbrillance.
  ask_again: Demandez un autre indice pour connaître le prochain pli.
  hint_fold:
    one: Indice. {fold} Il reste {count} pli à faire.
    other: Indice. {fold} Il reste {count} plis à faire.
  hint_undo:
    one: "Indice : annulez {count} pli ; aucun chemin n’a été trouvé à partir d’ici."
    other: "Indice : annulez {count} plis ; aucun chemin n’a été trouvé à partir d’ici."
  show_solution: Voir une solution
  solution_step: Pli {number} sur {total}. {fold}
  solution_end: Voilà le contour.
  make_fold: Faire ce pli
  step_back: Pli précédent
  show_again: Revoir

  # The lessons
  lesson_1: Moitié
  lesson_2: Voile
  lesson_3: Maison
  advice_1: Faites glisser le bord gauche sur le bord droit, pour que le papier remplisse le contour en tirets.
  advice_2: Les coins se plient aussi. Faites glisser celui-ci jusqu’au coin opposé.
  advice_3: Il faut ici deux plis, un pour chaque pente du toit. Vous pouvez aussi placer le pli avec les boutons.
  lesson_onward: Bien. Suivez maintenant la flèche.
  lesson_astray: Cela ne donnera pas le contour. Appuyez sur « Annuler » pour défaire le pli.
  next_lesson: Leçon suivante
  start_playing: Commencer à jouer

  # After a shape
  ended_matched: Réussi
  ended_skipped: Forme passée
  ended_time: Temps écoulé
  ended_moves: Trop de coups
  outcome: "{ending} : {points} pts"
  made_fewest:
    one: "{count} pli en {time} : impossible de faire moins."
    other: "{count} plis en {time} : impossible de faire moins."
  made_more:
    one: "{count} pli en {time}. C’est possible en {fewest}."
    other: "{count} plis en {time}. C’est possible en {fewest}."
  can_be_done:
    one: C’est possible en {count} pli.
    other: C’est possible en {count} plis.
  since_solved:
    one: Vous l’avez réussie depuis en {count} pli.
    other: Vous l’avez réussie depuis en {count} plis.
  try_again: Réessayer
  keep_folding: Continuer à plier
  end_round: Finir la manche
  next_shape: Forme suivante
  more_shapes: D’autres formes
  share: Partager
  copied: Copié
  copied_line: "Copié : {line}"
  selected_line: "Sélectionné, prêt à copier : {line}"
  folds_and_fewest:
    one: "{count} pli (minimum : {fewest})"
    other: "{count} plis (minimum : {fewest})"
  hints:
    one: "{count} indice"
    other: "{count} indices"
  not_first_try: pas du premier coup

  # A round's score
  round_score: Score de la manche
  best_yet: C’est votre record.
  your_best: Votre record est de {score}.
  no_best_unfinished: "Cette manche ne compte pas pour le record : elle n’est pas terminée."
  no_best_hints: "Cette manche ne compte pas pour le record : vous avez pris des indices."
  no_best_shown: "Cette manche ne compte pas pour le record : vous aviez déjà vu une solution ou un indice."
  no_best_untimed: "Cette manche ne compte pas pour le record : elle n’était pas chronométrée."
  go_on_with_round: Poursuivre la manche
  play_again: Rejouer
  practise_again: Rejouer pour s’entraîner
  save_result: Enregistrer le résultat
  save_sheet_result: Enregistrer le résultat de la feuille de {size} × {size}
  shape_number: Forme {number}
  shape_numbers: Formes {first} à {last}
  seconds: "{seconds} s"
  point_parts: réussite {match} + économie {economy} + rapidité {pace}
  unfinished: Non terminée
  sums: Le score est la moyenne des points × le coefficient du niveau ({levels}).

  # How to play
  close: Fermer
  help_aim: "Pliez le papier jusqu’à ce qu’il couvre exactement le contour en tirets : même forme, même place. Un pli suit une ligne de la grille ou une diagonale, et le rabat doit retomber sur le tapis."
  help_learn: Apprenez en trois petits défis
  help_folding: Comment plier
  help_by_hand: "**À la main.** Faites glisser un coin ou un bord là où il doit retomber, puis relâchez. Pour annuler, ramenez-le à sa place."
  help_by_buttons: "**Avec les boutons.** Choisissez une direction, puis placez le pli en touchant le tapis ou les flèches. Rabattez ensuite l’un des deux côtés. Survolez un bouton de pliage, sélectionnez-le au clavier ou gardez le doigt dessus pour voir, sans pénalité, où le rabat retombera."
  help_names: "**Les noms.** Les lignes verticales du tapis portent des lettres, les horizontales des numéros. La ligne e croise la ligne 4 en e4."
  help_score: Le temps et le score
  help_points: Chaque forme a une limite de temps, affichée près du chronomètre. Si le temps est écoulé ou si vous passez, la forme vaut 0. Une réussite rapporte {match} points, auxquels s’ajoutent jusqu’à {folds} pour l’économie de plis et jusqu’à {pace} pour la rapidité.
  help_undoing: "**Les plis annulés comptent quand même.** Seul votre premier essai sur une forme est noté."
  help_aids: Décochez « Contre la montre », dans le menu ou pendant une pause, pour jouer sans limite et sans points de rapidité. Le premier indice donne la technique et le dernier pli ; les suivants donnent le prochain pli. Un record demande une manche terminée, chronométrée et sans indice, sur des formes dont vous n’avez pas vu la solution.
  help_facts: Deux idées utiles
  help_access: Clavier et accessibilité
  help_keys: Les touches {first} à {last} choisissent la direction, les flèches déplacent le pli, {tab} mène aux boutons de pliage, {undo} annule, {hint} donne un indice, {pause} met en pause et {help} ouvre cette aide. Les lecteurs d’écran annoncent chaque pli, mais il faut voir une forme pour la réussir.
  tab_key: Tab
  help_privacy: Chaque coup est enregistré dans ce navigateur, et rien n’est envoyé nulle part.
