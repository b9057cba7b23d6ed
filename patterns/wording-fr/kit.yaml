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
  part_host: Pour la personne qui anime
  part_rules: Règles
  part_cards: Cartes
  part_squares: Carrés
  part_score: Feuille de score
  part_signs: Chevalet de table
  part_scoreboard: Tableau des scores
  part_answers: Solutions
  foot_rules: Règles (¹ ajout de foldkit à la règle d’origine)
  foot_cards: "Cartes : à découper le long des traits"
  foot_practice: Carré d’essai
  foot_square: Carré de la carte {number}
  foot_spare: Carré de rechange
  foot_answers: "Solutions : à ne pas distribuer"

  # The checklists. {pages} is one of the first four texts.
  on_page: page {page}
  on_pages: pages {first}-{last}
  in_this_pack: ci-joint
  printed_apart: à imprimer à part
  host_checklist: Avant de commencer
  table_checklist: Préparez votre table
  print: Imprimer
  print_paper: En recto seul sur {paper}, à 100 % (Taille réelle). Le noir et blanc suffit.
  print_check: Vérifier l’échelle imprimée sous l’un des carrés.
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
  seat_even: Répartir les {guests} personnes en {tables} équipes de {seats}.
  seat_uneven: Répartir les {guests} personnes en {tables} équipes de {fewest} ou {most}.
  seat_advice: "Trois ou quatre par table, c’est l’idéal : chacun plie à chaque carte."
  seat_crowded: À plus de quatre, certains ne plieront peut-être pas à chaque carte, mais tout le monde cherche.
  hand_out: Distribuer
  hand_out_packs: À chaque table ses pages (voir le sommaire).
  hand_out_tools: Des ciseaux, une règle et un crayon par table. Pas de boissons sur les tables.
  hand_out_signs: "À chaque table son chevalet : le plier en deux et le poser debout."
  hand_out_paper: Du papier blanc pour chaque table, pour y découper les carrés.
  hand_out_choice: Annoncer trois cartes, les mêmes pour toutes les tables.
  host_notice: >-
    Selon ses auteurs, le jeu n’a pas encore été testé avec de vrais joueurs : sa durée et sa difficulté restent à
    vérifier.
  contents: Sommaire
  contents_row: "{part} : {pages}"

  # The running order on the host’s page
  order: Déroulement
  order_welcome: "**Accueillez les invités.** Chaque table choisit un nom d’équipe et l’inscrit au tableau des scores."
  order_welcome_teams: "**Accueillez les invités.** Chaque équipe rejoint la table qui porte son nom."
  order_slides: "Lancez le diaporama : il suit les mêmes étapes."
  order_teach: "**Expliquez le jeu.** Parcourez les règles et laissez chacun faire un pli sur le carré d’essai."
  order_play: >-
    **Jouez trois cartes,** chacune sur un carré neuf. Il n’y a pas de chrono : attendez que toutes les tables aient
    fini.
  order_hints: Si une table bloque, donnez-lui les indices un par un.
  order_reveal: >-
    **Place aux résultats.** Après chaque carte, les tables montrent leur carré déplié et annoncent leur score.
  order_total: "**Faites le total.** Remplissez le tableau des scores et applaudissez le résultat de toute la salle."

  # The rules. A key that ends in _expert is used if the kit has expert cards, and one in _tables if it has several
  # tables.
  tagline: >-
    À tour de rôle, pliez un carré de papier pour y former quatre lignes. Puis dépliez-le et découvrez le résultat !
  tagline_expert: Six actions, jusqu’à douze lignes. Réfléchissez ensemble, pliez… et découvrez le résultat !
  tagline_free: >-
    À tour de rôle, pliez un carré de papier pour y former les lignes d’une carte. Puis découvrez le résultat !
  idea: Le principe
  idea_team: Vous formez une seule équipe.
  idea_team_tables: Chaque table forme une équipe. Choisissez votre nom d’équipe.
  idea_team_named: Chaque table forme une équipe.
  idea_goal: >-
    Vous avez six actions pour reproduire les quatre lignes d’une carte, et aucune autre, en pliant un carré de
    papier. Une partie compte trois cartes et vaut jusqu’à 12 points.
  idea_goal_expert: >-
    Vous avez six actions pour reproduire les lignes d’une carte, et aucune autre, en pliant un carré de papier.
    Chaque ligne vaut un point, et une partie compte trois cartes.
  idea_expert: >-
    **Les cartes pour experts¹** ont de 7 à 12 lignes : il faut donc en obtenir plusieurs en une seule action. Pliez
    d’abord selon un axe de symétrie du dessin, puis pliez les deux épaisseurs ensemble : le pli apparaîtra sur les
    deux moitiés.
  square: Le carré
  square_marks: >-
    Chaque côté mesure {side}, avec un repère tous les {tick}. Les coins TL, TR, BL et BR sont aussi des repères. Les
    lettres viennent de l’anglais : T = {top}, B = bas, L = gauche, R = droite. Vous pouvez tourner ou retourner la
    feuille : les repères gardent leur nom.
  figure_marks: Les 16 repères
  figure_line: La ligne {line}
  square_line: >-
    **Une ligne** va tout droit d’un repère à l’autre sur la feuille dépliée, et peut relier deux bords voisins. T1-R3
    est aussi R3-T1. Seules les lignes listées sur la carte comptent ; le dessin et le texte sont là pour vous aider.
  square_fold: >-
    **Pour plier selon une ligne,** gardez les repères visibles, à l’extérieur. Courbez doucement le papier jusqu’à ce
    que le pli passe par les deux repères. N’appuyez qu’à ce moment-là.
  square_singly: En dépliant après chaque ligne, on réussit n’importe quelle carte.
  play: Jouer une carte
  play_choose: "**Choisissez trois cartes.** Tirez-les au hasard, ou prenez celles qui vous plaisent.¹"
  play_choose_expert: "**Choisissez trois cartes.** Commencez avec peu de lignes, puis corsez le jeu.¹"
  play_choose_tables: >-
    **Prenez les trois cartes** qu’annonce la personne qui anime : toutes les tables jouent les mêmes.¹
  play_dealt: "**Étalez vos cartes** et commencez par la carte 1."
  play_dealt_tables: "**Étalez vos cartes** et jouez-les dans l’ordre des numéros."
  play_set_up: >-
    **Préparez-vous.** Avant la première carte, faites quelques plis sur le carré d’essai. Prenez ensuite un carré
    neuf, et désignez qui commence.
  play_plan: "**Concertez-vous,** aussi longtemps que vous voulez."
  play_turns: >-
    **Jouez à tour de rôle,** dans le sens horaire. Faites un pli droit en appuyant bien, ou passez votre tour. Cochez
    une case sur la feuille de score, et donnez le carré à la personne suivante.
  play_pass: Passer coûte aussi une action.
  play_stop: "**Arrêtez** après la sixième action, ou avant si vous êtes d’accord. Comptez alors les points."
  play_next: >-
    **Continuez** avec la carte suivante et un carré neuf. Chaque fois, c’est la personne suivante dans le sens
    horaire qui commence.
  folding: Plier
  folding_free: >-
    **Ne coûte aucune action :** tourner, retourner ou déplier le carré, et refaire un pli existant. Tout pliage qui
    crée ou prolonge un pli coûte une action.¹
  folding_layers: >-
    **Plusieurs épaisseurs :** vous pouvez replier le carré déjà plié. Le pli se forme alors sur chaque épaisseur, et
    aucun pli ne s’efface. Tous comptent, une fois le carré déplié.
  folding_banned: >-
    **Interdit :** tracer une ligne au crayon, ou plier le papier contre la règle, qui ne sert qu’à trouver les
    repères et à vérifier. Il est aussi interdit de coller, mouiller, couper, déchirer, rouler ou froisser le carré.
  folding_measure: Si une carte permet de mesurer, vous pouvez aussi situer le bout d’un pli à la règle.¹
  scoring: Compter les points
  scoring_open: "**Dépliez tout.** Vous pouvez regarder les deux faces."
  scoring_hits: >-
    **Comptez les lignes réussies.** Une ligne rapporte 1 point, une seule fois, si un même pli, continu et à peu près
    droit, passe par ses deux repères, à {tolerance} près.
  scoring_own_tolerance: La marge de {tolerance} est propre à ce kit, et non au jeu d’origine.¹
  scoring_extras: >-
    **Comptez les plis en trop.** Chaque pli visible d’un bord à un autre qui n’est pas une ligne réussie coûte 1
    point. Les traces de froissement ne coûtent rien.
  scoring_faint: Un pli léger compte si on le voit sur toute sa longueur.¹
  scoring_subtract: >-
    **Soustrayez.** Lignes réussies moins plis en trop : c’est le score de la carte. Il ne descend jamais en dessous
    de zéro.
  figure_perfect: Parfait
  figure_extra: Pli en trop
  figure_left_out: Ligne oubliée
  figure_astray: Pli raté
  scoring_examples: >-
    **Ci-dessus :** quatre résultats possibles pour les lignes T1-B1, T3-B3, L1-R1, L3-R3. Un pli en trop, même fait
    pour se repérer, coûte 1 point. Une ligne oubliée ne rapporte rien et ne coûte rien. Un pli raté ne rapporte rien,
    et compte comme un pli en trop.
  scoring_total: >-
    **Additionnez vos trois scores.** Ce total est celui de l’équipe. On ne départage pas les ex æquo, et ni la
    rapidité ni la finition ne rapportent de points.
  scoring_total_tables: >-
    **Additionnez vos trois scores** et reportez le total de l’équipe au tableau des scores.¹ On ne départage pas les
    ex æquo, et ni la rapidité ni la finition ne rapportent de points.
  scoring_together: Il n’y a pas de gagnant individuel.
  par: Relever le défi
  par_text: >-
    Certaines cartes proposent un défi : réussir toutes les lignes, sans pli en trop, avec le nombre d’actions
    indiqué, qui est le minimum possible.¹ Il faut plier plusieurs épaisseurs. Ce défi est facultatif et ne rapporte
    aucun point.
  close: En cas de doute
  close_check: >-
    **Le test des {tolerance}.** Mesurez la distance entre le pli et l’endroit où le repère touche le bord. À
    {tolerance} pile, c’est bon.¹ Un gabarit figure sur la feuille de score.
  figure_in: "Dans le cercle : bon"
  figure_out: "Hors du cercle : raté"
  close_bent: >-
    **Plis en V.** Plier plusieurs épaisseurs laisse souvent un V. Ces plis qui se suivent bout à bout comptent pour
    un seul. S’il touche le bord à deux endroits ou plus, c’est un pli en trop. Sinon, il ne coûte rien.¹
  figure_first_fold: Pliez {line}.
  figure_second_fold: Pliez les deux épaisseurs en {mark}.
  figure_vee: "Dépliez : le V est un pli en trop."
  comfort: Confort et accessibilité
  comfort_hands: >-
    Jouez assis, ciseaux rangés. Le bout des doigts suffit pour appuyer. À votre tour, vous pouvez guider quelqu’un
    qui plie pour vous.
  comfort_safety: On ne lance rien, on ne grimpe nulle part et on ne force pas.
  comfort_size: >-
    Vous pouvez utiliser des carrés plus grands : augmentez en proportion l’espacement des repères et la tolérance de
    {tolerance}. Si un carré se déchire par accident, recommencez la carte sur un carré neuf, sans pénalité.

  # The short rules: one page for children, and their slides. Keep them under 200 words.
  short_idea: En équipe, reproduisez seulement les lignes de la carte !
  short_play: Comment jouer
  short_marks: "**Les repères :** les petits traits, et les coins TL, TR, BL, BR."
  short_card: "**Prenez une carte** et un carré neuf. Réfléchissez ensemble."
  short_fold: "**Faites un pli** qui passe par les deux repères. Dépliez."
  short_fold_expert: "**Pliez** par les repères. Plusieurs épaisseurs créent plusieurs lignes."
  short_turns: "**Chacun son tour,** pliez ou passez. Cochez une case. L’équipe a six actions par carte."
  short_scoring: Dépliez et comptez
  short_hits: "**Une ligne réussie rapporte 1 point :** le pli touche ses deux repères, à {tolerance} près."
  short_extras: "**Un pli en trop coûte 1 point** s’il relie deux bords."
  short_faint: Un pli léger compte, pas le papier froissé.
  short_astray: "**Un pli raté** coûte aussi 1 point."
  short_total: "**Jouez trois cartes.** Additionnez. Une ligne oubliée ne coûte rien. Aucun score n’est négatif."
  short_safety: Restez assis, ne lancez rien. Ne coupez pas le carré, n’y tracez rien.
  short_own_tolerance: La tolérance de {tolerance} est propre à ce kit.

  # On a card
  card_par: "Défi : réussir en {par} actions"
  card_par_expert: "Défi : {lines} lignes en {par} actions"
  card_measure: Il est permis de mesurer
  card_reminders: "Six actions · Déplier, puis vérifier · On peut tourner : {top} désigne juste un bord"

  # On and below a square. Large print has room for only the _short texts.
  practice: ESSAI
  scale: >-
    **Échelle :** cette équerre doit mesurer {across} de large et {down} de haut. Sinon, réimprimez à 100 % (Taille
    réelle) sur du {paper}. Pas le temps ? Jouez quand même : les repères restent proportionnés, et la tolérance de
    {tolerance} diminue d’autant.
  scale_short: "**Échelle :** {across} de large, {down} de haut. Sinon, réimprimez à 100 %."
  outline: >-
    **Découpez le long du contour :** chaque côté mesure {side}. Si un côté n’est pas imprimé, coupez à {tick} à
    gauche de T1 et B1, ou à {tick} à droite de T3 et B3.
  outline_short: "**Découpez** le contour. Un côté manquant est à {tick} à l’extérieur de T1 et B1, ou de T3 et B3."

  # Squares from your own paper. Which texts are used depends on how long a side is.
  own_paper: Préparez vos carrés
  own_cut:
    one: "**Découpez {squares} carré** de {side} dans du papier uni. Ne pliez pas pour mesurer : ce pli compterait."
    other: "**Découpez {squares} carrés** de {side} dans du papier uni. Ne pliez pas pour mesurer : ce pli compterait."
  own_office: Comptez une feuille A4 ou Lettre par carré.
  own_origami: "Le papier origami est déjà carré : écrivez sur sa face claire."
  own_ticks: "**Tracez trois repères** au crayon sur chaque bord, un tous les {tick}."
  own_strip: Posez le carré contre la bande de gauche pour les reporter.
  own_strip_short: "La bande est plus courte que le bord : faites glisser le papier."
  own_strip_origami: L’autre bande sert pour le papier origami de {origami}.
  own_labels: >-
    **Écrivez le nom de chaque repère** près du bord, ainsi que {top}. Ne tracez aucune ligne à l’intérieur.

  # The score sheet and the scoreboard
  team: Nom de l’équipe
  card_number: Carte {number}
  first_folder: Qui commence ?
  counter: "Compteur : une case par action"
  hits: Lignes réussies
  extras: Plis en trop
  score: Score
  made_par: Défi relevé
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

  # On a table’s sign
  sign_fold: Plier ici, face imprimée à l’extérieur

  # The hints
  hints: Indices
  hints_cover: "**Si une table bloque,** masquez les indices ci-dessous avec une feuille et dévoilez-les un par un."
  hints_key: Chaque indice révèle un pliage de plus. Les traits épais montrent les plis obtenus, sur le carré déplié.
  hint_layers:
    one: "{layers} épaisseur"
    other: "{layers} épaisseurs"
  hint_number: Indice {number}

  # The answers
  answers_key: >-
    **Placez les repères face à vous.** Pliez la partie teintée vers l’arrière, le long de la ligne en traits et
    points, toutes les épaisseurs ensemble. Le contour en pointillé montre le papier une fois déplié. Certains schémas
    sont agrandis.
  answers_points: X et Y désignent des points sans repère.
  answers_numbers: Seules les étapes qui coûtent une action sont numérotées.
  answer_par:
    one: "{lines} ligne en {par} action"
    other: "{lines} lignes en {par} actions"
  answer_fold: Pliez {line}.
  answer_layers:
    one: Pliez {line}, sur {layers} épaisseur.
    other: Pliez {line}, les {layers} épaisseurs ensemble.
  answer_onto: "{first} sur {second}"  # takes the place of {line}, where one point or edge meets another
  answer_measure: Mesurez {length} de {corner} à {point}.
  answer_again: "Repliez {line} : cela ne coûte aucune action."
  answer_across: Prolongez le pli sur le rabat qui dépasse.
  answer_move: "Pour le simulateur de foldkit : {move}"
  answer_open: Défaites le dernier pliage.
  answer_open_all: Dépliez tout.
  answer_done: Dépliez tout. C’est fini !

  # The slides. The bold words that open a text are its slide’s headline.
  slide_welcome: Bienvenue !
  slide_idea: Ensemble, pliez un carré de papier pour y former un motif. Puis dépliez-le et découvrez le résultat.
  slide_seat: Prenez place
  slide_seat_tables: Trouvez votre table
  slide_players:
    one: "{count} personne"
    other: "{count} personnes"
  slide_needs: Il vous faut vos carrés, une règle et un crayon. Pas de boissons sur la table.
  slide_needs_paper: Il vous faut du papier uni, des ciseaux, une règle et un crayon. Pas de boissons sur la table.
  slide_write_sign: Si votre table n’a pas de chevalet, écrivez-en un.
  slide_practice: Un des carrés sert à s’entraîner.
  slide_ticks: Mesurez-les à la règle. Quelle que soit la taille du papier, ils partagent le bord en quatre.
  slide_score_sheet: >-
    **Pas de feuille de score ?** Dessinez-en une à part : pour chacune des trois cartes, six cases et un trait pour
    le score.
  teach_goal: >-
    **Reproduisez les lignes de la carte.** Pliez un carré neuf, sans y faire d’autres plis. L’équipe n’a qu’un carré
    par carte : concertez-vous aussi longtemps que vous voulez.
  teach_marks: >-
    **Le carré a 16 repères :** trois sur chaque bord, et les coins TL, TR, BL et BR. T désigne le haut, B le bas, L
    la gauche et R la droite.
  teach_turning: "Vous pouvez tourner ou retourner la feuille : les repères gardent leur nom."
  teach_line: >-
    **Une ligne relie deux repères.** Ici, c’est T2-R2. Gardez les repères à l’extérieur. Courbez le papier jusqu’à ce
    que le pli passe par les deux, puis appuyez.
  teach_practice: Essayez maintenant, sur le carré d’essai !
  teach_any_fold: Tout pli droit est permis, même sans passer par des repères.
  teach_turns: >-
    **Six actions par carte.** Désignez qui commence. Dans le sens horaire, faites un pli ou passez votre tour. Cochez
    une case, puis donnez le carré à la personne suivante. Inutile d’utiliser les six actions.
  teach_free: "**Déplier ne coûte aucune action.** Refaire un pli existant n’en coûte pas non plus."
  teach_banned: >-
    Il est interdit de tracer des lignes, de plier le papier contre la règle, et de couper, mouiller ou froisser le
    carré.
  teach_layers: >-
    **Pliez plusieurs épaisseurs à la fois.** Une seule action crée alors plusieurs lignes. Attention : chaque pli
    obtenu compte, pour ou contre vous.
  teach_near: >-
    **Est-ce assez près ?** Mesurez l’écart entre le pli et chaque repère. Jusqu’à {tolerance}, c’est bon. Le pli doit
    aller d’un repère à l’autre sans interruption.
  teach_bent: >-
    **Un pli en V coûte aussi 1 point.** Il suffit qu’il touche le bord à deux endroits. Ne le comptez qu’une fois.
  teach_partial: >-
    Un pli qui touche le bord au plus une fois ne rapporte rien et ne coûte rien, même sur une ligne de la carte.
  teach_next: À chaque nouvelle carte, le premier pli se décale d’une place. Il n’y a pas de gagnant individuel.
  slide_par: >-
    **Le défi** indique le minimum d’actions pour un carré parfait. C’est pour la gloire : vous avez toujours droit à
    six actions.
  slide_hints: >-
    **Vous bloquez ?** Chacune des diapositives suivantes révèle un pliage de plus. Les indices ne coûtent aucun
    point.
  slide_no_hints: Si vous préférez chercher, ne regardez pas.
  slide_mirror: Essayez d’abord de plier selon un axe de symétrie du dessin.
  slide_hint:
    one: Pliez {layers} seule épaisseur. Le trait épais montre le nouveau pli.
    other: Pliez {layers} épaisseurs à la fois. Le trait épais montre le résultat.
  slide_score: >-
    **Dépliez et comptez.** Chacune de ces lignes rapporte 1 point si un pli passe par ses deux repères, à {tolerance}
    près.
  slide_score_extras: Chaque pli en trop d’un bord à un autre, droit ou en V, coûte 1 point.
  slide_score_call: Notez votre score et montrez votre carré !
  slide_answer: Solution
  slide_answer_key: Placez les repères face à vous. Pliez toujours la partie teintée vers l’arrière.
  answer_action: Action {number}
  answer_free: Sans action
  slide_totals: Additionnez vos trois scores. Le total est à vous tous. Merci d’avoir participé !
  slide_your_team: Votre équipe
  slide_totals_tables: Chaque table annonce son total. Faites le total de la salle. Merci d’avoir participé !

# Each under its name in the deck. You may add the cards of your own deck.
card_texts:
  Four little windows:
    name: Quatre petites fenêtres
    description: Montants et traverses dessinent un carreau à chaque coin.
  Compass rose:
    name: Rose des vents
    description: Huit rayons partent du centre.
  Shelves and a spine:
    name: Étagères et montant
    description: Trois planches sont fixées à un montant central.
  Tall panes:
    name: Hautes vitres
    description: Trois montants, avec une traverse en hauteur.
  Centre diamond:
    name: Losange central
    description: Un carré posé sur la pointe touche chaque bord en son milieu.
  Clipped corners:
    name: Coins coupés
    description: Quatre coins repliés, et voilà un octogone.
  Corner fan:
    name: Éventail d’angle
    description: Quatre branches s’ouvrent depuis le coin en haut à gauche.
  Split fan:
    name: Double éventail
    description: Deux paires de branches partent de coins opposés.
  Crossed sails:
    name: Voiles croisées
    description: Un grand X est tendu entre deux mâts.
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
    description: Six rubans descendent du haut d’un mât.
  Paper lantern:
    name: Lampion
    description: Trois nervures relient deux extrémités pointues.
  Icicles:
    name: Stalactites
    description: Deux longues pointes pendent entre trois montants.
  Framed diamond:
    name: Losange encadré
    description: Huit rayons traversent un carré posé sur la pointe.
  Butterfly:
    name: Papillon
    description: Quatre ailes pointues s’ouvrent autour d’un corps.
  Windmill:
    name: Moulin à vent
    description: Quatre larges ailes tournent autour du centre.
  Rock crystal:
    name: Cristal de roche
    description: Des facettes rayonnent depuis les deux pointes.
  Patchwork:
    name: Patchwork
    description: "Un carré de patchwork : un losange et quatre coins coupés."
  Evening star:
    name: Étoile du soir
    description: "Une étoile à huit branches : une par coin, une par bord."
  Harlequin:
    name: Arlequin
    description: Des losanges, comme sur l’habit d’Arlequin.
  Garden lattice:
    name: Treillis de jardin
    description: Dix lattes s’entrecroisent sur deux tasseaux.
  Rose window:
    name: Rosace
    description: Deux carrés inclinés entourent une roue à huit rayons.
