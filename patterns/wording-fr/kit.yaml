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
  part_signs: Chevalet de table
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
  order_welcome: "**Accueillez.** Chaque table choisit un nom d’équipe et l’inscrit au tableau des scores."
  order_welcome_teams: "**Accueillez.** Chaque équipe rejoint la table qui porte son nom."
  order_slides: Lancez les diapositives, qui suivent ce déroulement.
  order_teach: "**Expliquez le jeu.** Parcourez les règles et laissez chacun faire un pli sur le carré d’essai."
  order_play: >-
    **Jouez trois cartes,** chacune sur un carré neuf. Il n’y a pas de chrono : attendez la dernière table.
  order_hints: Si une table bloque, donnez-lui un indice à la fois.
  order_reveal: >-
    **Dévoilez.** Après chaque carte, les tables brandissent leur feuille dépliée et annoncent leur score.
  order_total: "**Additionnez.** Remplissez le tableau des scores et applaudissez le total de toute la salle."

  # The rules. A key that ends in _expert is used if the kit has expert cards, and one in _tables if it has several
  # tables.
  tagline: À tour de rôle, pliez quatre lignes dans un carré de papier. Puis dépliez-le et découvrez votre résultat.
  tagline_expert: Six pliages, et jusqu’à douze lignes à obtenir. Réfléchissez ensemble, puis dépliez pour voir.
  tagline_free: >-
    À tour de rôle, pliez les lignes d’une carte dans un carré de papier. Puis dépliez-le et découvrez votre résultat.
  idea: Le principe
  idea_team: Vous formez une seule équipe.
  idea_team_tables: Votre table est une équipe. Trouvez-lui un nom.
  idea_team_named: Votre table est une équipe.
  idea_goal: >-
    Une carte indique quatre lignes : vous avez six actions pour les plier dans un carré, sans en faire d’autres. Une
    partie compte trois cartes et vaut jusqu’à 12 points.
  idea_goal_expert: >-
    Vous avez six actions pour plier dans un carré les lignes d’une carte, et aucune autre. Chaque ligne vaut un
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
  play_choose_expert: "**Choisissez trois cartes.** Commencez avec peu de lignes, puis corsez le jeu.†"
  play_choose_tables: >-
    **Prenez les trois cartes** qu’annonce la personne qui anime : toutes les tables jouent les mêmes.†
  play_dealt: "**Étalez vos cartes** et commencez par la carte 1."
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
    **Comptez les plis en trop.** Chaque pli visible qui va d’un bord à un autre sans être une réussite coûte 1 point.
    Les froissures ne coûtent rien.
  scoring_faint: Un pli léger compte si on le voit sur toute sa longueur.†
  scoring_subtract: >-
    **Soustrayez.** Réussites moins plis en trop : c’est le score de la carte. Il ne descend jamais sous 0.
  figure_perfect: Parfait
  figure_extra: Une en trop
  figure_left_out: Une oubliée
  figure_astray: Une de travers
  scoring_examples: >-
    **Ci-dessus :** quatre essais de la carte T1-B1, T3-B3, L1-R1, L3-R3. Un pli de repérage coûte 1 point ; une ligne
    oubliée ne rapporte rien. Un pli de travers ne rapporte pas le point de sa ligne, et coûte 1 point comme pli en
    trop.
  scoring_total: >-
    **Additionnez vos trois cartes.** Le total est celui de toute la table. Il n’y a ni départage ni bonus de vitesse
    ou de soin.
  scoring_total_tables: >-
    **Additionnez vos trois cartes** et reportez le total au tableau des scores.† C’est celui de toute la table. Il
    n’y a ni départage ni bonus de vitesse ou de soin.
  scoring_together: Personne ne gagne seul.
  par: Relever le défi
  par_text: >-
    Si une carte lance un défi, il indique le plus petit nombre d’actions qui la rend parfaite : toutes les lignes, et
    pas un pli de plus.† Il faut plier plusieurs épaisseurs. Si vous y arrivez, cochez la case sur la feuille de
    score.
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

  # The short rules: one page for children, and their slides. Keep them under 200 words.
  short_idea: Vous êtes une équipe. Pliez les lignes de la carte, et aucune autre !
  short_play: Comment jouer
  short_marks: "**Les repères** sont les traits des bords et les coins TL, TR, BL, BR."
  short_card: "**Prenez une carte** et un carré neuf. Réfléchissez ensemble."
  short_fold: "**Pliez une ligne** par ses deux repères. Dépliez."
  short_fold_expert: "**Pliez** sur les repères. Plusieurs épaisseurs font plusieurs lignes."
  short_turns: "**À tour de rôle,** pliez ou passez. Puis cochez une case. L’équipe en a six par carte."
  short_scoring: Dépliez et comptez
  short_hits: "**Une réussite vaut 1 :** un pli à {tolerance} au plus des deux repères d’une ligne."
  short_extras: "**Un pli en trop coûte 1** s’il va d’un bord à un autre."
  short_faint: Les plis légers comptent aussi, pas les froissures.
  short_astray: "**Un pli raté** est en trop : il coûte 1."
  short_total: "**Jouez trois cartes** et additionnez. Une ligne oubliée ne coûte rien. Aucun score ne descend sous 0."
  short_safety: Restez assis. Interdit de lancer, grimper, déchirer ou tracer des lignes.
  short_own_tolerance: Les {tolerance} sont une règle de foldkit.

  # On a card
  card_par: "Défi : en {par} actions"
  card_par_expert: "{lines} lignes · défi : {par} actions"
  card_measure: Il est permis de mesurer
  card_reminders: Six actions · Tout déplier, puis vérifier · {top} tourne avec la feuille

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
    **Commencez avec les repères vers vous.** Pliez la partie teintée vers l’arrière, le long des tirets, toutes les
    épaisseurs ensemble. Les pointillés montrent où le papier se déplie. Les petits pliages sont agrandis.
  answers_points: Un point avec une lettre désigne un endroit sans repère.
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
  answer_again: Repliez {line}, c’est gratuit.
  answer_across: Prolongez le pli sur le rabat qui dépasse.
  answer_move: "Dans foldkit : {move}"
  answer_open: Ouvrez le dernier pli.
  answer_open_all: Dépliez tout.
  answer_done: Dépliez tout. Fini !

  # The slides. The bold words that open a text are its slide’s headline.
  slide_welcome: Bienvenue !
  slide_idea: Pliez ensemble un motif dans un carré de papier. Puis dépliez-le et découvrez le résultat.
  slide_seat: Prenez place
  slide_seat_tables: Trouvez votre table
  slide_players:
    one: "{count} personne"
    other: "{count} personnes"
  slide_needs: Il vous faut vos carrés, une règle et un crayon. Pas de boissons sur la table.
  slide_needs_paper: Il vous faut du papier uni, des ciseaux, une règle et un crayon. Pas de boissons sur la table.
  slide_ticks: Mesurez-les à la règle.
  slide_score_sheet: >-
    **Pas de feuille de score ?** Dessinez-en une à part : pour chacune des trois cartes, six cases et un trait pour
    le score.
  teach_goal: >-
    **Pliez les lignes de la carte,** et aucune autre, dans un carré neuf. L’équipe n’a qu’un carré : concertez-vous
    aussi longtemps que vous voulez.
  teach_marks: >-
    **Le carré a 16 repères :** trois sur chaque bord, et les coins TL, TR, BL et BR. T désigne le haut, B le bas, L
    la gauche et R la droite.
  teach_turning: "Vous pouvez tourner ou retourner la feuille : les repères gardent leur nom."
  teach_line: >-
    **Une ligne relie deux repères,** comme T2-R2. Gardez les repères à l’extérieur. Courbez le papier jusqu’à ce que
    le pli passe par les deux, puis appuyez.
  teach_turns: >-
    **L’équipe a six actions** par carte. À tour de rôle, dans le sens horaire, faites un pli ou passez, cochez une
    case et donnez la feuille au suivant. Vous pouvez vous arrêter avant.
  teach_free: "**Déplier ne coûte aucune action.** Refaire un pli qui existe déjà non plus."
  teach_banned: Interdit de tracer des lignes, de plier sur la règle, et de couper, mouiller ou froisser la feuille.
  teach_layers: >-
    **Pliez plusieurs épaisseurs** à la fois : une seule action fait plusieurs lignes. Tous les plis obtenus comptent,
    voulus ou non.
  teach_near: >-
    **Assez près ou non ?** Mesurez de chaque repère au pli. Jusqu’à {tolerance}, c’est bon. Le pli doit aller d’un
    repère à l’autre sans interruption.
  teach_bent: "**Un pli coudé coûte 1** s’il est en trop et touche le bord en deux endroits ou plus."
  teach_partial: Un pli qui s’arrête au milieu de la feuille ne rapporte rien et ne coûte rien.
  teach_next: À chaque nouvelle carte, c’est la personne suivante qui commence.
  slide_par: >-
    **Le défi :** réussir la carte avec le moins d’actions possible. Il ne rapporte aucun point, et vous gardez vos
    six actions.
  slide_hints: >-
    **Vous bloquez ?** Chacune des diapositives suivantes révèle un pliage de plus. Les indices ne coûtent aucun
    point.
  slide_no_hints: Si vous préférez chercher, ne regardez pas.
  slide_mirror: Essayez d’abord de plier selon un axe de symétrie du dessin.
  slide_hint:
    one: Pliez {layers} épaisseur. Le nouveau pli est en trait épais.
    other: Pliez {layers} épaisseurs à la fois. Le résultat est en trait épais.
  slide_score: >-
    **Dépliez et comptez.** Chacune de ces lignes vaut 1 si un pli passe à {tolerance} au plus de ses deux repères.
  slide_score_extras: Chaque pli en trop, d’un bord à un autre, coûte 1.
  slide_score_call: Notez votre score et montrez votre feuille !
  slide_answer: Solution
  answer_action: Action {number}
  answer_free: Gratuit
  slide_totals: Additionnez vos trois cartes. Le total est à vous tous. Merci d’avoir joué !
  slide_your_team: Votre équipe
  slide_totals_tables: Chaque table annonce son total. Additionnez-les pour toute la salle. Merci d’avoir joué !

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
