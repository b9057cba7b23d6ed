# The party kit of Fold & Reveal.
texts:
  # On every page
  game_title: Fold & Reveal
  kit_title: "Fold & Reveal: kit de fiesta"
  print_hint: Imprimir al 100 %, a una cara
  page_number: Página {page} de {pages}
  table: Mesa {table}
  length: "{number} mm"
  decimal_mark: ","
  top: ARRIBA
  credit: Fold & Reveal es un juego de Round & Revel.

  # The parts, in headings and bookmarks, and then at the foot of their pages
  part_host: Para quien organiza
  part_rules: Reglas
  part_cards: Tarjetas
  part_squares: Cuadrados
  part_score: Hoja de puntos
  part_signs: Letrero de mesa
  part_scoreboard: Marcador
  part_answers: Soluciones
  foot_rules: Reglas († = añadido de foldkit)
  foot_cards: "Tarjetas: recorten por el borde"
  foot_practice: Cuadrado de práctica
  foot_square: Cuadrado para la tarjeta {number}
  foot_spare: Cuadrado de repuesto
  foot_answers: "Soluciones: para quien organiza"

  # The checklists. {pages} is one of the first four texts.
  on_page: página {page}
  on_pages: páginas {first}-{last}
  in_this_pack: en este paquete
  printed_apart: impresión aparte
  host_checklist: Lista de preparativos
  table_checklist: Preparen su mesa
  print: Imprimir
  print_paper: A una cara en {paper}, al 100 % (Tamaño real). Sirve en blanco y negro.
  print_check: Medir la escala que hay bajo un cuadrado.
  cut: Recortar
  cut_card: La tarjeta ({pages}), por el borde.
  cut_cards:
    one: "{cards} tarjeta ({pages}), por el borde."
    other: "{cards} tarjetas ({pages}), por los bordes."
  cut_squares:
    one: "{squares} cuadrado ({pages}), antes de jugar."
    other: "{squares} cuadrados ({pages}), antes de jugar."
  cut_own_squares:
    one: "{squares} cuadrado de papel propio ({pages})."
    other: "{squares} cuadrados de papel propio ({pages})."
  fetch: Preparar
  fetch_tools: Tijeras, regla, lápiz y la hoja de puntos ({pages}).
  fetch_table: Una mesa despejada y seca, sin bebidas.
  seat: Acomodar
  seat_even: Sentar a {guests} personas en {tables} mesas de {seats}.
  seat_uneven: Sentar a {guests} personas en {tables} mesas de {fewest} o {most}.
  seat_advice: "Lo mejor son tres o cuatro por mesa: así todos doblan en cada tarjeta."
  seat_crowded: Con más de cuatro por mesa, no todos doblan en cada tarjeta, pero todos planean.
  hand_out: Repartir
  hand_out_packs: A cada mesa, sus páginas (lista abajo).
  hand_out_tools: Tijeras, regla y lápiz para cada mesa. Nada de bebidas en las mesas.
  hand_out_signs: "Un letrero por mesa: doblarlo por la mitad y ponerlo de pie."
  hand_out_paper: Papel en blanco para cada mesa, para recortar los cuadrados.
  hand_out_choice: Anunciar tres tarjetas para todas las mesas.
  host_notice: >-
    Según sus autores, el juego aún no se ha probado con jugadores reales, así que su duración y su dificultad están
    sin comprobar.
  contents: Dónde está cada cosa
  contents_row: "{part}: {pages}"

  # The running order on the host’s page
  order: Programa
  order_welcome: "**Den la bienvenida.** Cada mesa elige un nombre de equipo y lo anota en el marcador."
  order_welcome_teams: "**Den la bienvenida.** Cada equipo busca la mesa con su letrero."
  order_slides: Inicien las diapositivas, que siguen este programa.
  order_teach: "**Expliquen el juego.** Repasen las reglas y dejen que todos prueben en el cuadrado de práctica."
  order_play: "**Jueguen tres tarjetas,** cada una en un cuadrado nuevo. No hay reloj: esperen a la última mesa."
  order_hints: Si una mesa se atasca, denle las pistas de una en una.
  order_reveal: "**Muestren el resultado.** Tras cada tarjeta, las mesas levantan su hoja abierta y dicen sus puntos."
  order_total: "**Sumen.** Completen el marcador y celebren el total de toda la sala."

  # The rules. A key that ends in _expert is used if the kit has expert cards, and one in _tables if it has several
  # tables.
  tagline: Doblen por turnos cuatro líneas en un cuadrado de papel. Luego ábranlo y vean qué lograron juntos.
  tagline_expert: Seis dobleces para lograr hasta doce líneas. Piénsenlo juntos y luego abran el papel para verlo.
  tagline_free: Doblen por turnos las líneas de una tarjeta en un cuadrado de papel. Luego ábranlo y vean qué lograron.
  idea: La idea
  idea_team: Forman un solo equipo.
  idea_team_tables: Cada mesa es un equipo. Pónganle nombre.
  idea_team_named: Cada mesa es un equipo.
  idea_goal: >-
    Cada tarjeta indica cuatro líneas, y tienen seis acciones para doblar un cuadrado por ellas, y por ninguna otra.
    Una partida son tres tarjetas y da hasta 12 puntos.
  idea_goal_expert: >-
    Tienen seis acciones para doblar un cuadrado por las líneas de una tarjeta, y por ninguna otra. Cada línea vale un
    punto, y una partida son tres tarjetas.
  idea_expert: >-
    **Las tarjetas para expertos†** tienen de 7 a 12 líneas, así que un doblez debe hacer varias. Busquen un eje de
    simetría del dibujo y doblen primero por él: al doblar luego las dos capas, saldrá un pliegue a cada lado.
  square: El cuadrado
  square_marks: >-
    Cada lado mide {side}, con una marca cada {tick}. T (arriba) y B (abajo) se cuentan desde la izquierda; L
    (izquierda) y R (derecha), desde arriba. Las esquinas son TL, TR, BL y BR. El borde con {top} es siempre el de
    arriba, aunque giren o volteen la hoja.
  figure_marks: Las 16 marcas
  figure_line: La línea {line}
  square_line: >-
    **Una línea** va recta de marca a marca con la hoja abierta, y puede unir bordes vecinos. T1-R3 es lo mismo que
    R3-T1. Solo cuentan las marcas que nombra la tarjeta; el dibujo y el texto son una ayuda.
  square_fold: >-
    **Para doblarla,** dejen la cara impresa por fuera, y así verán las marcas. Curven el papel con suavidad hasta
    que ambas queden en el doblez, y solo entonces presionen.
  square_singly: Si abren la hoja tras cada línea, podrán hacer cualquier tarjeta.
  play: Jugar una tarjeta
  play_choose: "**Elijan tres tarjetas.** Barajen y sáquenlas, o escojan las que más les gusten.†"
  play_choose_expert: "**Elijan tres tarjetas.** Empiecen con pocas líneas y vayan subiendo.†"
  play_choose_tables: >-
    **Tomen tres tarjetas:** las anuncia quien organiza, para que todas las mesas jueguen las mismas.†
  play_dealt: "**Saquen las tarjetas** y empiecen por la número 1."
  play_dealt_tables: "**Saquen las tarjetas** y juéguenlas en el orden que se anuncie."
  play_set_up: >-
    **Prepárense.** Prueben unos dobleces en el cuadrado de práctica. Luego tomen un cuadrado nuevo y una tarjeta, y
    decidan quién empieza.
  play_plan: "**Planeen juntos.** Hablen cuanto quieran."
  play_turns: >-
    **Túrnense en sentido horario.** Quien tiene el turno hace un doblez recto y lo aprieta, o pasa. Luego tacha una
    casilla del contador y entrega la hoja.
  play_pass: Pasar también gasta una acción.
  play_stop: "**Paren** tras la sexta acción, o antes si están de acuerdo. Puntúen entonces la tarjeta."
  play_next: >-
    **Sigan** con otra tarjeta y un cuadrado nuevo. Cada vez empieza la siguiente persona en sentido horario.
  folding: Doblar
  folding_free: >-
    **Gratis:** girar, voltear o abrir la hoja, y repasar un pliegue que ya existe. Todo doblez que cree o alargue un
    pliegue gasta una acción.†
  folding_layers: >-
    **Varias capas:** pueden doblar la hoja cuando ya está doblada. Eso deja un pliegue en cada capa, y ninguno se
    borra. Al abrirla cuentan todos.
  folding_banned: >-
    **No se permite** trazar una línea a lápiz ni doblar sobre la regla, que solo sirve para buscar marcas y
    comprobar. Nunca peguen, mojen, corten, rasguen, enrollen ni arruguen la hoja.
  folding_measure: Si una tarjeta permite medir, también pueden situar con la regla el extremo de un doblez.†
  scoring: Puntuar una tarjeta
  scoring_open: "**Abran la hoja del todo.** Pueden mirar las dos caras."
  scoring_hits: >-
    **Cuenten los aciertos.** Una línea da 1 punto, una sola vez, si sus dos marcas quedan a {tolerance} o menos de un
    mismo pliegue, bastante recto y sin cortes.
  scoring_own_tolerance: El margen de {tolerance} es de este kit, no del juego original.†
  scoring_extras: >-
    **Cuenten los pliegues de más.** Cada pliegue visible de borde a borde que no sea un acierto resta 1. Las arrugas
    de manipular el papel no cuentan.
  scoring_faint: Un pliegue tenue cuenta si se ve de punta a punta.†
  scoring_subtract: "**Resten.** La tarjeta vale los aciertos menos los pliegues de más. Nunca baja de 0."
  figure_perfect: Perfecto
  figure_extra: Una de más
  figure_left_out: Falta una
  figure_astray: Una torcida
  scoring_examples: >-
    **Arriba:** cuatro intentos con la tarjeta T1-B1, T3-B3, L1-R1, L3-R3. Un pliegue guía resta 1, y una línea que
    falta simplemente no suma. Un pliegue torcido perjudica dos veces: no acierta su línea y además está de más.
  scoring_total: >-
    **Sumen las tres tarjetas.** El total es de toda la mesa. No hay desempate ni premio a la rapidez o la pulcritud.
  scoring_total_tables: >-
    **Sumen las tres tarjetas** y anoten el total en el marcador de la sala.† Es de toda la mesa. No hay desempate ni
    premio a la rapidez o la pulcritud.
  scoring_together: Nadie gana por su cuenta.
  par: El reto
  par_text: >-
    Si una tarjeta trae un reto, indica el mínimo de acciones con que sale perfecta: todas las líneas y ni un pliegue
    de más.† Hay que doblar varias capas. Si lo logran, anótenlo en la hoja de puntos.
  close: Casos dudosos
  close_check: >-
    **La prueba de los {tolerance}.** Midan desde donde la marca toca el borde hasta el punto más cercano del pliegue.
    Si son {tolerance} justos, vale.† La hoja de puntos trae una plantilla.
  figure_in: "Dentro del aro: vale"
  figure_out: "Fuera del aro: no vale"
  close_bent: >-
    **Pliegues quebrados.** Doblar varias capas suele dejar una V. Sigan esos pliegues por donde se unen sus
    extremos. Si la cadena toca el borde en más de un sitio, es un pliegue de más. Si no, es parcial y no resta.†
  figure_first_fold: Doblen {line}.
  figure_second_fold: Doblen las dos capas en {mark}.
  figure_vee: "Abran: la V es un pliegue de más."
  comfort: Comodidad y accesibilidad
  comfort_hands: >-
    Jueguen sentados y con las tijeras guardadas. Basta apretar con las yemas de los dedos. Quien tiene el turno puede
    guiar a otra persona para que doble en su lugar.
  comfort_safety: Nada de lanzar cosas, trepar ni hacer alardes de fuerza.
  comfort_size: >-
    Sirven cuadrados mayores, si la distancia entre marcas y los {tolerance} crecen con ellos. Si una hoja se rompe sin
    querer, repitan esa tarjeta con una hoja nueva, sin penalización.

  # The short rules: one page for children, and their slides. Keep them under 200 words.
  short_idea: Son un equipo. ¡Doblen por las líneas de la tarjeta, y por ninguna más!
  short_play: Cómo se juega
  short_marks: "**Las marcas** son las rayitas del borde y las esquinas TL, TR, BL, BR."
  short_card: "**Tomen una tarjeta** y un cuadrado nuevo. Planeen juntos."
  short_fold: "**Doblen una línea.** El pliegue pasa por ambas marcas. Abran después."
  short_fold_expert: "**Doblen** por las marcas. Con varias capas salen varias líneas."
  short_turns: "**Por turnos,** doblen o pasen. Luego tachen una casilla. El equipo tiene seis por tarjeta."
  short_scoring: Abran y cuenten
  short_hits: "**Un acierto suma 1:** un pliegue a {tolerance} o menos de las dos marcas de una línea."
  short_extras: "**Un pliegue de más resta 1** si va de borde a borde."
  short_faint: Los pliegues tenues también cuentan; las arrugas, no.
  short_astray: "**Un pliegue desviado** está de más y resta 1."
  short_total: "**Jueguen tres tarjetas** y sumen. Omitir una línea no resta. Ninguna tarjeta baja de 0."
  short_safety: Jueguen sentados. Nada de lanzar, trepar, rasgar ni dibujar líneas.
  short_own_tolerance: Los {tolerance} son una regla de foldkit.

  # On a card
  card_par: "Reto: en {par} acciones"
  card_par_expert: "{lines} líneas · reto: {par} acciones"
  card_measure: Se permite medir
  card_reminders: Seis acciones · Abrir del todo y revisar · {top} gira con la hoja

  # On and below a square. Large print has room for only the _short texts.
  practice: PRÁCTICA
  scale: >-
    **Escala:** esta esquina mide {across} de ancho y {down} de alto. Si no, impriman de nuevo al 100 % (Tamaño real)
    en papel {paper}. ¿No hay tiempo? Jueguen igualmente: las marcas siguen en proporción, y los {tolerance} encogen con
    el cuadrado.
  scale_short: "**Escala:** {across} de ancho, {down} de alto. Si no, impriman al 100 %."
  outline: >-
    **Recorten por el contorno:** cada lado mide {side}. Si la impresora omitió un lateral, el izquierdo queda {tick}
    por fuera de las marcas T1 y B1, y el derecho, {tick} por fuera de T3 y B3.
  outline_short: "**Recorten** por el contorno. Si falta un lateral, queda {tick} por fuera de T1 y B1, o de T3 y B3."

  # Squares from your own paper. Which texts are used depends on how long a side is.
  own_paper: Hagan los cuadrados
  own_cut:
    one: "**Corten {squares} cuadrado** de {side} en papel liso. Midan, sin doblar: todo pliegue cuenta."
    other: "**Corten {squares} cuadrados** de {side} en papel liso. Midan, sin doblar: todo pliegue cuenta."
  own_office: Sirve una hoja A4 o carta por cuadrado.
  own_origami: "El papel de origami ya es cuadrado: usen su cara clara."
  own_ticks: "**Hagan tres marcas** a lápiz en cada borde, una cada {tick}."
  own_strip: Pongan el borde junto a la tira y cópienlas.
  own_strip_short: "La tira es más corta que el borde: vayan desplazando el papel."
  own_strip_origami: La otra tira es para papel de origami de {origami}.
  own_labels: "**Rotulen las marcas** cerca del borde y escriban {top}. No tracen líneas dentro."

  # The score sheet and the scoreboard
  team: Nombre del equipo
  card_number: Tarjeta {number}
  first_folder: Quién empieza
  counter: "Contador: una casilla por acción"
  hits: Aciertos
  extras: De más
  score: Puntos
  made_par: Reto logrado
  total_out_of: Total sobre {best}
  total: Total
  gauge: La plantilla de {tolerance}
  gauge_text: >-
    Pongan el borde del cuadrado sobre la línea horizontal, con la marca en el punto. El aro y las dos verticales
    oscuras están a {tolerance} del punto. Si el pliegue toca el aro, vale.
  gauge_short: El borde sobre la línea y la marca en el punto. Si el pliegue toca el aro, vale.
  gauge_ruler: "No cabe en esta página: comprueben con la regla."
  board_table: Mesa
  board_room: Toda la sala
  card_best:
    one: Hasta {count} punto
    other: Hasta {count} puntos

  # On a table’s sign
  sign_fold: Doblar aquí, con la cara impresa hacia fuera

  # The hints
  hints: Pistas
  hints_cover: "**Si una mesa se atasca,** tapen los dibujos de su tarjeta con una hoja y destápenlos de uno en uno."
  hints_key: >-
    Cada pista revela un doblez más. Sus líneas gruesas son los pliegues que ese doblez deja en la hoja abierta.
  hint_layers:
    one: "{layers} capa"
    other: "{layers} capas"
  hint_number: Pista {number}

  # The answers
  answers_key: >-
    **Empiecen con las marcas hacia ustedes.** Doblen hacia atrás la parte sombreada por la línea discontinua,
    con todas las capas. Las líneas de puntos indican hacia dónde se abre el papel. El papel muy plegado se dibuja
    ampliado.
  answers_points: Un punto con letra señala un lugar sin marca.
  answers_numbers: Solo llevan número los pasos que gastan una acción.
  answer_par:
    one: "{lines} línea en {par} acción"
    other: "{lines} líneas en {par} acciones"
  answer_fold: Doblen {line}.
  answer_layers:
    one: Doblen {line}, en {layers} capa.
    other: Doblen {line}, las {layers} capas juntas.
  answer_onto: "{first} sobre {second}"  # takes the place of {line}, where one point or edge meets another
  answer_measure: Midan {length} de {corner} a {point}.
  answer_again: Doblen {line} otra vez; es gratis.
  answer_across: El pliegue continúa por la solapa que sobresale.
  answer_move: "En foldkit: {move}"
  answer_open: Abran el último doblez.
  answer_open_all: Abran la hoja del todo.
  answer_done: Ábranlo todo. ¡Listo!

  # The slides. The bold words that open a text are its slide’s headline.
  slide_welcome: ¡Bienvenidos!
  slide_idea: Doblen entre todos un cuadrado de papel para formar un dibujo. Luego ábranlo y vean cómo salió.
  slide_seat: Tomen asiento
  slide_seat_tables: Busquen su mesa
  slide_players:
    one: "{count} persona"
    other: "{count} personas"
  slide_needs: Necesitan sus cuadrados, una regla y un lápiz. Nada de bebidas en la mesa.
  slide_needs_paper: Necesitan papel liso, tijeras, una regla y un lápiz. Nada de bebidas en la mesa.
  slide_ticks: Mídanlas con la regla.
  slide_score_sheet: >-
    **¿No hay hoja de puntos?** Dibujen una aparte: para cada una de las tres tarjetas, seis casillas y un espacio
    para los puntos.
  teach_goal: >-
    **Doblen las líneas de la tarjeta,** y ninguna otra, en un cuadrado nuevo. El equipo comparte un cuadrado: planeen
    juntos todo lo que quieran.
  teach_marks: >-
    **El cuadrado tiene 16 marcas:** tres en cada borde y las esquinas TL, TR, BL y BR. T es arriba; B, abajo; L,
    izquierda, y R, derecha.
  teach_turning: "Pueden girar la hoja o darle la vuelta: las marcas conservan su nombre."
  teach_line: >-
    **Una línea une dos marcas,** como T2-R2. Dejen las marcas por fuera. Curven el papel hasta que ambas queden en el
    doblez, y solo entonces presionen.
  teach_turns: >-
    **El equipo tiene seis acciones** por tarjeta. Por turnos, en sentido horario, cada persona hace un doblez o pasa,
    tacha una casilla y entrega la hoja. Pueden parar antes.
  teach_free: "**Abrir no gasta ninguna acción.** Tampoco volver a doblar por un pliegue que ya existe."
  teach_banned: No se permite dibujar líneas, doblar sobre la regla, ni cortar, mojar o arrugar la hoja.
  teach_layers: >-
    **Doblen varias capas a la vez** y una sola acción hará varias líneas. Cuentan todos los pliegues que queden, los
    quieran o no.
  teach_near: >-
    **¿Quedó bastante cerca?** Midan desde cada marca hasta el pliegue. Hasta {tolerance} vale. El pliegue debe ir de
    una marca a la otra sin interrupción.
  teach_bent: "**Un pliegue quebrado resta 1** si está de más y toca el borde en dos puntos o más."
  teach_partial: Un pliegue que termina dentro de la hoja ni suma ni resta.
  teach_next: En cada tarjeta nueva empieza la siguiente persona.
  slide_par: "**El reto** es completar la tarjeta con el mínimo de acciones. No da puntos, y siguen teniendo las seis."
  slide_hints: >-
    **¿No les sale?** Cada una de las siguientes diapositivas revela un doblez más. Las pistas no restan puntos.
  slide_no_hints: Si prefieren descubrirlo, no miren.
  slide_mirror: Prueben primero a doblar por un eje de simetría del dibujo.
  slide_hint:
    one: Doblen {layers} capa. El pliegue nuevo va en trazo grueso.
    other: Doblen {layers} capas a la vez. Lo nuevo va en trazo grueso.
  slide_score: >-
    **Abran y cuenten.** Cada una de estas líneas suma 1 si un pliegue pasa a {tolerance} o menos de sus dos marcas.
  slide_score_extras: Cada pliegue de más, de borde a borde, resta 1.
  slide_score_call: ¡Anoten sus puntos y muestren la hoja!
  slide_answer: Solución
  answer_action: Acción {number}
  answer_free: Gratis
  slide_totals: Sumen las tres tarjetas. El total es de todos. ¡Gracias por jugar!
  slide_your_team: Su equipo
  slide_totals_tables: Cada mesa dice su total. Súmenlos para toda la sala. ¡Gracias por jugar!

# Each under its name in the deck. You may add the cards of your own deck.
card_texts:
  Four little windows:
    name: Cuatro ventanitas
    description: Dos postes y dos travesaños enmarcan cuatro vidrios.
  Compass rose:
    name: Rosa de los vientos
    description: Ocho rayos salen justo del centro.
  Shelves and a spine:
    name: Estantes y poste
    description: Tres repisas iguales cuelgan de un poste central.
  Tall panes:
    name: Cristales altos
    description: Tres postes, con un travesaño en lo alto.
  Centre diamond:
    name: Rombo central
    description: Un cuadrado puesto de punta toca cada borde en su mitad.
  Clipped corners:
    name: Esquinas cortadas
    description: Un pequeño corte en cada esquina deja un octógono.
  Corner fan:
    name: Abanico de esquina
    description: Cuatro varillas se abren desde arriba a la izquierda.
  Split fan:
    name: Abanico partido
    description: Dos pares de varillas salen de esquinas opuestas.
  Crossed sails:
    name: Velas cruzadas
    description: Una gran X se tensa entre dos mástiles.
  Slanted crossbar:
    name: Tirante inclinado
    description: Un poste y dos travesaños, con un tirante largo.
  Wide zigzag:
    name: Zigzag ancho
    description: Una gran W llena la hoja.
  Turning diamond:
    name: Rombo giratorio
    description: Cuatro diagonales se persiguen en torno al centro.
  Maypole:
    name: Palo de cintas
    description: Seis cintas ondean desde lo alto de un palo.
  Paper lantern:
    name: Farolillo
    description: Tres varillas unen dos extremos en punta.
  Icicles:
    name: Carámbanos
    description: Dos puntas largas cuelgan entre tres postes.
  Framed diamond:
    name: Rombo enmarcado
    description: Ocho rayos atraviesan un cuadrado puesto de punta.
  Butterfly:
    name: Mariposa
    description: Cuatro alas en punta se abren desde un cuerpo.
  Windmill:
    name: Molino de viento
    description: Cuatro aspas romas giran sobre una cruz.
  Rock crystal:
    name: Cristal de roca
    description: Las facetas salen de la punta de arriba y de la de abajo.
  Patchwork:
    name: Colcha de retazos
    description: Un cuadro de colcha, con un rombo y las esquinas cortadas.
  Evening star:
    name: Lucero de la tarde
    description: Ocho puntas llegan a cada esquina y a cada borde.
  Harlequin:
    name: Arlequín
    description: Rombos achatados cubren la hoja como un disfraz.
  Garden lattice:
    name: Celosía
    description: Diez listones se entrelazan con una cruz.
  Rose window:
    name: Rosetón
    description: Dos cuadrados girados rodean una rueda de ocho radios.
