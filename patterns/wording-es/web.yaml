# The web page. Buttons and labels have little room on a phone, so keep them short.
web:
  no_script: Este juego necesita JavaScript. En el móvil, ábrelo desde un sitio web y no como archivo.
  blocked: La política de seguridad de este sitio bloquea el juego. Quien administra el sitio puede permitir el script y los estilos incluidos en esta página.

  # The menu
  lead: Dobla el papel hasta que cubra exactamente el contorno discontinuo, con el menor número de pliegues posible.
  by: de {author}
  chapter: Capítulo {number}
  invitation: "**¿Es tu primera vez?** Aprende con tres pequeños retos"
  timed: Contrarreloj
  how_to_play: Cómo se juega
  play: Jugar
  shapes:
    one: "{count} figura"
    other: "{count} figuras"
  go_on_at: seguir por la {number}
  best: "récord: {score}"
  last_round: Última ronda
  see_score: Ver tu puntuación
  score_so_far: Tu puntuación hasta ahora
  solved_of:
    one: "{count} resuelta de {total}"
    other: "{count} resueltas de {total}"
  range: "{first} a {last}"
  earlier: Anterior
  later: Siguiente
  solved_in_fewest: resuelta con el mínimo de pliegues
  solved_in:
    one: resuelta con {count} pliegue
    other: resuelta con {count} pliegues
  solved: resuelta
  not_solved: sin resolver
  begun: empezada
  not_played: sin jugar
  no_such_puzzle: Ese enlace lleva a un reto que no está en esta página.

  # A puzzle a day. Each tally stands under its number.
  todays_shape: Figura del día
  all_days: Ver todos los días
  first_day: La primera figura sale el {date}.
  last_day: La figura más reciente de esta página salió el {date}.
  comes_on: Esa figura sale el {date}.
  streak:
    one: racha de {count} día
    other: racha de {count} días
  your_streak:
    one: Llevas una racha de {count} día.
    other: Llevas una racha de {count} días.
  streak_rule: Para mantener la racha, resuelve cada día la figura del día.
  more_tomorrow: Mañana habrá una figura nueva.
  tally_streak:
    one: día de racha
    other: días de racha
  tally_longest: mejor racha
  tally_played:
    one: día jugado
    other: días jugados
  tally_fewest: con el mínimo de pliegues

  # A calendar that leaves days out, such as a weekly column
  latest_shape: Figura más reciente
  next_comes_on: La próxima figura sale el {date}.
  in_a_row: racha de {count}
  your_streak_in_a_row: Tu racha es de {count}.
  streak_rule_in_a_row: Para mantener la racha, resuelve cada figura antes de que salga la siguiente.
  tally_in_a_row: {one: seguida, other: seguidas}

  # Keeping progress
  forgetful: Este navegador no deja que la página guarde nada, así que tu progreso solo dura hasta que la cierres.
  forgetful_daily: Este navegador no deja que la página guarde nada, así que no puede conservar tus resultados ni tu racha.
  about_progress: Tu progreso solo está en este navegador, que puede borrarlo. Con un archivo lo pones a salvo o lo llevas a otro dispositivo.
  save_progress: Guardar progreso
  load_progress: Cargar progreso
  loaded: El progreso del archivo se ha sumado al que ya había.
  loaded_elsewhere: Ese archivo no tiene nada para esta página. Su progreso se ha añadido a las páginas de las que procede.
  loaded_partly: Parte de ese archivo está dañada. Se ha añadido el resto de su progreso.
  not_progress: Ese no es un archivo de progreso, o está dañado, así que no ha cambiado nada. Elige uno cuyo nombre empiece por foldkit-progress.
  later_progress: Ese archivo es de una versión posterior del juego, así que no ha cambiado nada.

  # Before a shape
  shape_of: Figura {number} de {total}
  lesson_of: Lección {number} de {total}
  ready: ¿Empezamos?
  paused: En pausa
  timed_with_limit: Contrarreloj, {time}
  start: Empezar
  resume: Continuar
  short_invitation: ¿Primera vez? Aprende con tres retos

  # Round the mat
  menu: Menú
  shape_heading: Figura
  folds_heading: Pliegues
  clock_heading: Tiempo
  out_of: de {total}
  numbered: n.º {number}
  fewest: (mín. {count})
  untimed: sin límite
  lesson: lección
  practice: práctica
  the_mat: El tablero, con el papel y el contorno
  coverage:
    one: El papel cubre {count} casilla; el contorno, {outline}.
    other: El papel cubre {count} casillas; el contorno, {outline}.
  line_vertical: Línea vertical {place}
  line_horizontal: Línea horizontal {place}
  line_falling: Diagonal descendente por {place}
  line_rising: Diagonal ascendente por {place}
  no_line: No quedan pliegues posibles

  # The buttons
  direction: Dirección del pliegue
  vertical: Vertical
  horizontal: Horizontal
  falling: Baja
  rising: Sube
  towards_left: Mover el pliegue hacia la izquierda
  towards_right: Mover el pliegue hacia la derecha
  towards_top: Mover el pliegue hacia arriba
  towards_bottom: Mover el pliegue hacia abajo
  towards_lower_left: Mover el pliegue hacia abajo a la izquierda
  towards_upper_right: Mover el pliegue hacia arriba a la derecha
  towards_upper_left: Mover el pliegue hacia arriba a la izquierda
  towards_lower_right: Mover el pliegue hacia abajo a la derecha
  lift_left: Doblar parte izquierda
  lift_right: Doblar parte derecha
  lift_top: Doblar parte superior
  lift_bottom: Doblar parte inferior
  lift_lower_left: Doblar parte inf. izq.
  lift_upper_right: Doblar parte sup. der.
  lift_upper_left: Doblar parte sup. izq.
  lift_lower_right: Doblar parte inf. der.
  no_paper: falta papel a un lado
  off_mat: se saldría del tablero
  undo: Deshacer
  start_over: Reiniciar
  hint: Pista
  next_hint: Otra pista
  pause: Pausa
  skip: Saltar

  # What happened. A {part} is one of the next eight, and a {crease} is from the shape part.
  part_left: la parte izquierda
  part_right: la parte derecha
  part_top: la parte superior
  part_bottom: la parte inferior
  part_lower_left: la parte inferior izquierda
  part_upper_right: la parte superior derecha
  part_upper_left: la parte superior izquierda
  part_lower_right: la parte inferior derecha
  folded: Has doblado {part} por {crease}.
  refused_no_paper: Para doblar {part} hace falta papel a ambos lados.
  refused_off_mat: Si doblas {part}, se sale del tablero.
  crease_at: El pliegue está en {crease}.
  no_crease: No quedan pliegues posibles.
  no_such_crease: En esa dirección ningún pliegue tiene papel a ambos lados.
  no_paper_beyond: Más allá no hay papel.
  only_a_look: Solo era una vista previa. Toca el botón para doblar.
  undone: Has deshecho un pliegue.
  restarted: La hoja vuelve a estar extendida.
  already_flat: La hoja ya está extendida.
  pause_told: En pausa. El reloj está parado y el tablero, tapado.
  seconds_left:
    one: Queda {count} segundo.
    other: Quedan {count} segundos.

  # Hints and solutions. A {fold} is a whole sentence from the shape part.
  hint_trim: "Pista: basta una recogida. Dobla hacia dentro por los bordes del contorno."
  hint_overhang: "Pista: hace falta un saliente. Una solapa cae más allá del papel."
  hint_hidden: "Pista: hace falta un pliegue oculto, que no es un borde del contorno."
  hint_detour: "Pista: hace falta un rodeo. Un pliegue destapa parte del contorno."
  hint_last_crease: El último pliegue sigue {crease}, ya marcada.
  searching: Buscando un camino…
  ask_again: Pide otra pista para saber el siguiente pliegue.
  hint_fold:
    one: Pista. {fold} Desde aquí falta {count} pliegue.
    other: Pista. {fold} Desde aquí faltan {count} pliegues.
  hint_undo:
    one: "Pista: deshaz {count} pliegue; desde aquí no se ha encontrado ningún camino."
    other: "Pista: deshaz {count} pliegues; desde aquí no se ha encontrado ningún camino."
  show_solution: Ver una solución
  solution_step: Pliegue {number} de {total}. {fold}
  solution_end: Ese es el contorno.
  make_fold: Hacer este pliegue
  step_back: Un paso atrás
  show_again: Verla otra vez

  # The lessons
  lesson_1: Mitad
  lesson_2: Vela
  lesson_3: Casa
  advice_1: Arrastra el borde izquierdo hasta el derecho, para que el papel llene el contorno discontinuo.
  advice_2: Las esquinas también se doblan. Arrastra esta hasta la esquina opuesta.
  advice_3: Aquí hacen falta dos pliegues, uno por cada lado del tejado. También puedes colocar el pliegue con los botones.
  lesson_onward: Bien. Ahora sigue la flecha.
  lesson_astray: Así no encajará en el contorno. Pulsa «Deshacer» para abrir el pliegue.
  next_lesson: Siguiente lección
  start_playing: Empezar a jugar

  # After a shape
  ended_matched: Conseguido
  ended_skipped: Figura saltada
  ended_time: Tiempo agotado
  ended_moves: Demasiadas jugadas
  outcome: "{ending}: {points} puntos"
  made_fewest:
    one: "{count} pliegue en {time}: el mínimo posible."
    other: "{count} pliegues en {time}: el mínimo posible."
  made_more:
    one: "{count} pliegue en {time}. Se puede hacer con {fewest}."
    other: "{count} pliegues en {time}. Se puede hacer con {fewest}."
  can_be_done:
    one: Se puede hacer con {count} pliegue.
    other: Se puede hacer con {count} pliegues.
  since_solved:
    one: Después la resolviste con {count} pliegue.
    other: Después la resolviste con {count} pliegues.
  come_back: Retomarla
  time_left: "Puedes retomarla. Tiempo restante: {time}."
  may_come_back: Puedes retomarla.
  try_again: Reintentar
  keep_folding: Seguir doblando
  end_round: Terminar la ronda
  next_shape: Siguiente figura
  more_shapes: Más figuras
  share: Compartir
  copied: Copiado
  copied_line: "Copiado: {line}"
  selected_line: "Seleccionado para que lo copies: {line}"
  folds_and_fewest:
    one: "{count} pliegue (mínimo: {fewest})"
    other: "{count} pliegues (mínimo: {fewest})"
  hints:
    one: "{count} pista"
    other: "{count} pistas"
  not_first_try: no es el primer intento

  # A round's score
  round_score: Puntuación de la ronda
  best_yet: Es tu récord.
  your_best: Tu récord es {score}.
  no_best_unfinished: "Esta ronda no cuenta como récord: no está terminada."
  no_best_hints: "Esta ronda no cuenta como récord: has usado pistas."
  no_best_shown: "Esta ronda no cuenta como récord: ya habías visto una solución o una pista."
  no_best_untimed: "Esta ronda no cuenta como récord: no era contrarreloj."
  go_on_with_round: Seguir con la ronda
  play_again: Jugar otra vez
  practise_again: Repetir para practicar
  save_result: Guardar el resultado
  save_sheet_result: Guardar el resultado de la hoja de {size} × {size}
  shape_number: Figura {number}
  shape_numbers: Figuras {first} a {last}
  seconds: "{seconds} s"
  point_parts: acierto {match} + economía {economy} + ritmo {pace}
  unfinished: Sin terminar
  sums: La puntuación es la media de los puntos × el ajuste del nivel ({levels}).

  # How to play
  close: Cerrar
  help_aim: "Dobla el papel hasta que cubra exactamente el contorno discontinuo: misma forma, mismo lugar. Cada pliegue sigue una línea de la cuadrícula o una diagonal, y la solapa debe caer dentro del tablero."
  help_learn: Aprende con tres pequeños retos
  help_folding: Cómo doblar
  help_by_hand: "**A mano.** Arrastra una esquina o un borde hasta donde deba caer y suelta. Para cancelar, devuélvelo a su sitio."
  help_by_buttons: "**Con los botones.** Elige una dirección y coloca el pliegue tocando el tablero o las flechas. Luego dobla uno de los dos lados. Si apuntas a un botón de doblar, llegas a él con el teclado o mantienes el dedo encima, verás sin coste dónde caerá la solapa."
  help_names: "**Nombres.** Las líneas verticales del tablero llevan letras, y las horizontales, números. La línea e cruza la línea 4 en e4."
  help_score: El reloj y la puntuación
  help_points: Cada figura tiene un límite de tiempo, que aparece junto al reloj. Si se agota o saltas la figura, esta vale 0. Puedes retomar una figura saltada. Un acierto da {match} puntos, más un máximo de {folds} por usar pocos pliegues y de {pace} por el ritmo.
  help_undoing: "**Los pliegues que deshaces también cuentan.** Solo puntúa tu primer intento con cada figura."
  help_aids: Desactiva «Contrarreloj», en el menú o durante una pausa, para jugar sin límite y sin puntos por ritmo. La primera pista da la técnica y el último pliegue; las demás, el pliegue siguiente. Para un récord hace falta una ronda completa, contrarreloj y sin pistas, con figuras cuya solución no hayas visto.
  help_facts: Dos ideas que ayudan
  help_access: Teclas y accesibilidad
  help_keys: Las teclas {first} a {last} eligen la dirección, las flechas mueven el pliegue, {tab} lleva a los botones de doblar, {undo} deshace, {hint} da una pista, {pause} pone en pausa y {help} abre esta ayuda. Los lectores de pantalla anuncian cada pliegue, pero para lograr una figura hace falta verla.
  tab_key: Tab
  help_privacy: Cada jugada se guarda en este navegador y no se envía nada a ningún sitio.
