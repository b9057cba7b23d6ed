# The web page. Buttons and labels have little room on a phone, so keep them short.
web:
  no_script: Ce jeu a besoin de JavaScript. Sur un téléphone, ouvrez-le depuis un site web et non comme un fichier.
  blocked: La politique de sécurité de ce site empêche le jeu de démarrer. Son responsable peut autoriser le script et les styles intégrés à cette page.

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
  solved: réussie
  not_solved: non réussie
  begun: commencée
  not_played: {one: non jouée, other: non jouées}
  no_such_puzzle: Ce lien mène à un défi qui ne figure pas sur cette page.

  # A puzzle a day. Each tally stands under its number.
  todays_shape: Forme du jour
  all_days: Voir tous les jours
  first_day: La première forme paraîtra le {date}.
  last_day: La forme la plus récente de cette page est parue le {date}.
  comes_on: Cette forme paraîtra le {date}.
  streak:
    one: série de {count} jour
    other: série de {count} jours
  your_streak:
    one: Votre série est de {count} jour.
    other: Votre série est de {count} jours.
  streak_rule: Pour faire une série, réussissez chaque jour la forme du jour.
  more_tomorrow: Une nouvelle forme arrive demain.
  tally_streak:
    one: jour de suite
    other: jours de suite
  tally_longest: meilleure série
  tally_played:
    one: jour joué
    other: jours joués
  tally_fewest: en un minimum de plis

  # A calendar that leaves days out, such as a weekly column
  latest_shape: Dernière forme parue
  next_comes_on: La prochaine forme paraîtra le {date}.
  in_a_row: série de {count}
  your_streak_in_a_row: Votre série est de {count}.
  streak_rule_in_a_row: Pour faire une série, réussissez chaque forme avant la parution de la suivante.
  tally_in_a_row: de suite

  # Keeping progress
  forgetful: "Ce navigateur empêche la page d’enregistrer quoi que ce soit : votre progression sera perdue à sa fermeture."
  forgetful_daily: "Ce navigateur empêche la page d’enregistrer quoi que ce soit : elle ne peut garder ni vos résultats ni votre série."
  about_progress: Votre progression n’est gardée que dans ce navigateur, qui peut l’effacer. Un fichier permet de la conserver ou de l’emporter sur un autre appareil.
  save_progress: Enregistrer la progression
  load_progress: Charger une progression
  loaded: La progression du fichier a été ajoutée à celle qui était déjà là.
  loaded_elsewhere: Ce fichier ne contient rien pour cette page. Sa progression a été ajoutée pour les pages dont elle provient.
  loaded_partly: Une partie de ce fichier est endommagée. Le reste de sa progression a été ajouté.
  not_progress: "Ce n’est pas un fichier de progression, ou il est endommagé : rien n’a changé. Choisissez-en un dont le nom commence par foldkit-progress."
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
  searching: Recherche d’une solution…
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
  come_back: Y revenir
  time_left: "Vous pouvez y revenir. Temps restant : {time}."
  may_come_back: Vous pouvez y revenir.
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
  help_points: Chaque forme a une limite de temps, affichée près du chronomètre. Si le temps est écoulé ou si vous passez, la forme vaut 0. Vous pouvez revenir à une forme passée. Une réussite rapporte {match} points, auxquels s’ajoutent jusqu’à {folds} pour l’économie de plis et jusqu’à {pace} pour la rapidité.
  help_undoing: "**Les plis annulés comptent quand même.** Seul votre premier essai sur une forme est noté."
  help_aids: Décochez « Contre la montre », dans le menu ou pendant une pause, pour jouer sans limite et sans points de rapidité. Le premier indice donne la technique et le dernier pli ; les suivants donnent le prochain pli. Un record demande une manche terminée, chronométrée et sans indice, sur des formes dont vous n’avez pas vu la solution.
  help_facts: Deux idées utiles
  help_access: Clavier et accessibilité
  help_keys: Les touches {first} à {last} choisissent la direction, les flèches déplacent le pli, {tab} mène aux boutons de pliage, {undo} annule, {hint} donne un indice, {pause} met en pause et {help} ouvre cette aide. Les lecteurs d’écran annoncent chaque pli, mais il faut voir une forme pour la réussir.
  tab_key: Tab
  help_privacy: Chaque coup est enregistré dans ce navigateur, et rien n’est envoyé nulle part.
