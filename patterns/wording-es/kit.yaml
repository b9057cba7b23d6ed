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
  part_scoreboard: Marcador
  part_answers: Soluciones
  foot_rules: Reglas († = añadido de foldkit)
  foot_cards: "Tarjetas: recortad por el borde"
  foot_practice: Cuadrado de práctica
  foot_square: Cuadrado para la tarjeta {number}
  foot_spare: Cuadrado de repuesto
  foot_answers: "Soluciones: para quien organiza"

  # The checklists. {pages} is one of the first four texts.
  on_page: página {page}
  on_pages: páginas {first}-{last}
  in_this_pack: en este lote
  printed_apart: impresión aparte
  host_checklist: Lista de preparativos
  table_checklist: Preparad vuestra mesa
  print: Imprimir
  print_paper: A una cara en {paper}, al 100 % (Tamaño real). Vale en blanco y negro.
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
  hand_out_paper: Papel en blanco para cada mesa, para recortar los cuadrados.
  hand_out_choice: Anunciar tres tarjetas para todas las mesas.
  contents: Dónde está cada cosa
  contents_row: "{part}: {pages}"

  # The running order on the host’s page
  order: Programa
  order_welcome: "**Dad la bienvenida.** Cada mesa elige un nombre de equipo y lo apunta en el marcador."
  order_teach: "**Explicad el juego.** Repasad las reglas y dejad que todos prueben en el cuadrado de práctica."
  order_play: "**Jugad tres tarjetas,** cada una en un cuadrado nuevo. No hay reloj: esperad a la última mesa."
  order_hints: Si una mesa se atasca, dadle las pistas de una en una.
  order_reveal: "**Enseñad el resultado.** Tras cada tarjeta, las mesas levantan su hoja abierta y cantan sus puntos."
  order_total: "**Sumad.** Completad el marcador y celebrad el total de toda la sala."

  # The rules. A key that ends in _expert is used if the kit has expert cards, and one in _tables if it has several
  # tables.
  tagline: Marcad por turnos cuatro líneas en un cuadrado de papel. Luego abridlo y mirad qué habéis logrado juntos.
  tagline_expert: Seis dobleces y hasta doce líneas que marcar. Pensadlo juntos y luego abrid el papel para verlo.
  tagline_free: >-
    Marcad por turnos las líneas de una tarjeta en un cuadrado de papel. Luego abridlo y mirad qué habéis logrado.
  idea: La idea
  idea_team: Formáis un solo equipo.
  idea_team_tables: Vuestra mesa es un equipo. Ponedle nombre.
  idea_goal: >-
    Cada tarjeta indica cuatro líneas, y tenéis seis acciones para marcarlas en un cuadrado, sin marcar ninguna otra.
    Una partida son tres tarjetas y da hasta 12 puntos.
  idea_goal_expert: >-
    Tenéis seis acciones para marcar en un cuadrado las líneas de una tarjeta, y ninguna otra. Cada línea vale un
    punto, y una partida son tres tarjetas.
  idea_expert: >-
    **Las tarjetas para expertos†** tienen de 7 a 12 líneas, así que un doblez debe marcar varias. Buscad un eje de
    simetría del dibujo y doblad primero por él: al doblar luego las dos capas, saldrá un pliegue a cada lado.
  square: El cuadrado
  square_marks: >-
    Cada lado mide {side}, con una marca cada {tick}. T (arriba) y B (abajo) se cuentan desde la izquierda; L
    (izquierda) y R (derecha), desde arriba. Las esquinas son TL, TR, BL y BR. El borde con {top} es siempre el de
    arriba, aunque giréis o volteéis la hoja.
  figure_marks: Las 16 marcas
  figure_line: La línea {line}
  square_line: >-
    **Una línea** va recta de marca a marca con la hoja abierta, y puede unir bordes vecinos. T1-R3 es lo mismo que
    R3-T1. Solo cuentan los pares de marcas de la tarjeta; el dibujo y el texto son una ayuda.
  square_fold: >-
    **Para doblarla,** dejad la cara impresa por fuera, y así veréis las marcas. Curvad el papel con suavidad hasta
    que ambas queden en el doblez, y solo entonces apretad.
  square_singly: Si abrís la hoja tras cada línea, podréis hacer cualquier tarjeta.
  play: Jugar una tarjeta
  play_choose: "**Elegid tres tarjetas.** Barajad y sacadlas, o escoged las que más os gusten.†"
  play_choose_expert: "**Elegid tres tarjetas.** Empezad con pocas líneas y un par bajo, e id subiendo.†"
  play_choose_tables: >-
    **Tomad tres tarjetas:** las anuncia quien organiza, para que todas las mesas jueguen las mismas.†
  play_dealt: "**Sacad vuestras tarjetas** y jugadlas en el orden que queráis."
  play_dealt_tables: "**Sacad vuestras tarjetas** y jugadlas en el orden que se anuncie."
  play_set_up: >-
    **Preparaos.** Probad unos dobleces en el cuadrado de práctica. Luego tomad un cuadrado nuevo y una tarjeta, y
    decidid quién empieza.
  play_plan: "**Planead juntos.** Hablad cuanto queráis."
  play_turns: >-
    **Turnaos en sentido horario.** Quien tiene el turno hace un doblez recto y lo aprieta, o pasa. Luego tacha una
    casilla del contador y entrega la hoja.
  play_pass: Pasar también gasta una acción.
  play_stop: "**Parad** tras la sexta acción, o antes si estáis de acuerdo. Puntuad entonces la tarjeta."
  play_next: >-
    **Seguid** con otra tarjeta y un cuadrado nuevo. Cada vez empieza la siguiente persona en sentido horario.
  folding: Doblar
  folding_free: >-
    **Gratis:** girar, voltear o abrir la hoja, y repasar un pliegue que ya existe. Todo doblez que cree o alargue un
    pliegue gasta una acción.†
  folding_layers: >-
    **Varias capas:** podéis doblar la hoja cuando ya está doblada. Eso marca todas las capas, y ningún pliegue se
    borra. Al abrirla se puntúan todos.
  folding_banned: >-
    **No se permite** trazar una línea a lápiz ni doblar sobre la regla, que solo sirve para buscar marcas y
    comprobar. Nunca peguéis, mojéis, cortéis, rasguéis, enrolléis ni arruguéis la hoja.
  folding_measure: Si una tarjeta permite medir, también podéis situar con la regla el extremo de un doblez.†
  scoring: Puntuar una tarjeta
  scoring_open: "**Abrid la hoja del todo.** Podéis mirar las dos caras."
  scoring_hits: >-
    **Contad los aciertos.** Una línea da 1 punto, una sola vez, si sus dos marcas quedan a {tolerance} o menos de un
    mismo pliegue, bastante recto y sin cortes.
  scoring_own_tolerance: El margen de {tolerance} es de este kit, no del juego original.†
  scoring_extras: >-
    **Contad los pliegues extra.** Cualquier otro pliegue claro de borde a borde resta 1. Las arrugas de manipular el
    papel no cuentan.
  scoring_subtract: "**Restad.** La tarjeta vale los aciertos menos los pliegues extra. Nunca baja de 0."
  figure_perfect: Perfecto
  figure_extra: Una de más
  figure_left_out: Falta una
  figure_astray: Una torcida
  scoring_examples: >-
    **Arriba:** cuatro intentos con la tarjeta T1-B1, T3-B3, L1-R1, L3-R3. Un pliegue guía resta 1, y una línea que
    falta simplemente no suma. Un pliegue torcido perjudica dos veces: no acierta su línea y además es extra.
  scoring_total: >-
    **Sumad las tres tarjetas.** El total es de toda la mesa. No hay desempate ni premio a la rapidez o la pulcritud.
  scoring_total_tables: >-
    **Sumad las tres tarjetas** y apuntad el total en el marcador de la sala.† Es de toda la mesa. No hay desempate ni
    premio a la rapidez o la pulcritud.
  scoring_together: Nadie gana por su cuenta.
  par: Jugar al par
  par_text: >-
    Si una tarjeta indica un par, es el mínimo de acciones con que sale perfecta: todas las líneas y ni un pliegue de
    más.† Hay que doblar varias capas. Si lográis el par, marcadlo en la hoja de puntos.
  close: Casos dudosos
  close_check: >-
    **La prueba de los {tolerance}.** Medid desde donde la marca toca el borde hasta el punto más cercano del pliegue.
    Si son {tolerance} justos, vale.† La hoja de puntos trae una plantilla.
  figure_in: "Dentro del aro: vale"
  figure_out: "Fuera del aro: no vale"
  close_bent: >-
    **Pliegues quebrados.** Doblar varias capas suele dejar una V. Seguid esos pliegues por donde se unen sus
    extremos. Si la cadena toca el borde en más de un sitio, es un pliegue extra. Si no, es parcial y no resta.†
  figure_first_fold: Doblad {line}.
  figure_second_fold: Doblad las dos capas en {mark}.
  figure_vee: "Abrid: la V es un pliegue extra."
  comfort: Comodidad y accesibilidad
  comfort_hands: >-
    Jugad sentados y con las tijeras guardadas. Basta apretar con las yemas de los dedos. Quien tiene el turno puede
    guiar a otra persona para que doble en su lugar.
  comfort_safety: Nada de lanzar cosas, trepar ni hacer alardes de fuerza.
  comfort_size: >-
    Valen cuadrados mayores, si la distancia entre marcas y los {tolerance} crecen con ellos. Si una hoja se rompe sin
    querer, repetid esa tarjeta con una hoja nueva, sin penalización.

  # The short rules: one page for children, and the first slides. Keep them under 200 words.
  short_idea: Sois un equipo. ¡Marcad las líneas de la tarjeta, y ninguna más!
  short_play: Cómo se juega
  short_card: "**Tomad una tarjeta** y un cuadrado nuevo. Planead juntos."
  short_fold: "**Doblad una línea.** El pliegue pasa por ambas marcas. Abrid después."
  short_fold_expert: "**Doblad** por las marcas. Con varias capas salen varias líneas."
  short_turns: "**Por turnos,** doblad o ceded el turno. Luego tachad una casilla. El equipo tiene seis por tarjeta."
  short_scoring: Abrid y puntuad
  short_hits: "**Un acierto suma 1:** un pliegue a {tolerance} o menos de las dos marcas de una línea."
  short_extras: "**Un extra resta 1:** cualquier otro pliegue de borde a borde."
  short_astray: "**Un pliegue que falla** es un extra y resta 1."
  short_total: >-
    **Jugad tres tarjetas** y sumad en la hoja de puntos. Omitir una línea no resta. Ninguna tarjeta baja de 0.
  short_safety: Jugad sentados. Nada de lanzar, trepar, rasgar ni dibujar líneas.
  short_own_tolerance: Los {tolerance} son una regla de foldkit.

  # On a card
  card_par: "Reto: par {par}"
  card_par_expert: Expertos · {lines} líneas · par {par}
  card_measure: Se permite medir
  card_reminders: Seis acciones · Abrid del todo y comprobad · {top} va arriba

  # On and below a square. Large print has room for only the _short texts.
  practice: PRÁCTICA
  scale: >-
    **Escala:** esta esquina mide {across} de ancho y {down} de alto. Si no, imprimid de nuevo al 100 % (Tamaño real)
    en papel {paper}. ¿No hay tiempo? Jugad igualmente: las marcas siguen en proporción, y los {tolerance} encogen con
    el cuadrado.
  scale_short: "**Escala:** {across} de ancho, {down} de alto. Si no, imprimid al 100 %."
  outline: >-
    **Recortad por el contorno:** cada lado mide {side}. Si la impresora omitió un lateral, el izquierdo queda {tick}
    por fuera de las marcas T1 y B1, y el derecho, {tick} por fuera de T3 y B3.
  outline_short: "**Recortad** por el contorno. Si falta un lateral, queda {tick} por fuera de T1 y B1, o de T3 y B3."

  # Squares from your own paper. Which texts are used depends on how long a side is.
  own_paper: Haced los cuadrados
  own_cut:
    one: "**Cortad {squares} cuadrado** de {side} en papel liso. Medid, sin doblar: todo pliegue cuenta."
    other: "**Cortad {squares} cuadrados** de {side} en papel liso. Medid, sin doblar: todo pliegue cuenta."
  own_office: Sirve una hoja A4 o carta por cuadrado.
  own_origami: "El papel de origami ya es cuadrado: usad su cara clara."
  own_ticks: "**Haced tres marcas** a lápiz en cada borde, una cada {tick}."
  own_strip: Poned el borde junto a la tira y copiadlas.
  own_strip_short: "La tira es más corta que el borde: id desplazando el papel."
  own_strip_origami: La otra tira es para papel de origami de {origami}.
  own_labels: "**Rotulad las marcas** cerca del borde y escribid {top}. No tracéis líneas dentro."

  # The score sheet and the scoreboard
  team: Nombre del equipo
  card_number: Tarjeta {number}
  first_folder: Quién empieza
  counter: "Contador: una casilla por acción"
  hits: Aciertos
  extras: Extras
  score: Puntos
  made_par: Logramos el par
  total_out_of: Total sobre {best}
  total: Total
  gauge: La plantilla de {tolerance}
  gauge_text: >-
    Poned el borde del cuadrado sobre la línea horizontal, con la marca en el punto. El aro y las dos verticales
    oscuras están a {tolerance} del punto. Si el pliegue toca el aro, vale.
  gauge_short: El borde sobre la línea y la marca en el punto. Si el pliegue toca el aro, vale.
  gauge_ruler: "No cabe en esta página: comprobad con la regla."
  board_table: Mesa
  board_room: Toda la sala
  card_best:
    one: Hasta {count} punto
    other: Hasta {count} puntos

  # The hints
  hints: Pistas
  hints_cover: "**Si una mesa se atasca,** tapad los dibujos de su tarjeta con una hoja y destapadlos de uno en uno."
  hints_key: >-
    Cada pista revela un doblez más. Sus líneas gruesas son los pliegues que ese doblez deja en la hoja abierta.
  hint_layers:
    one: "{layers} capa"
    other: "{layers} capas"
  hint_number: Pista {number}

  # The answers
  answers_key: >-
    **Empezad con la cara impresa hacia vosotros.** Doblad hacia atrás la parte sombreada por la línea discontinua,
    con todas las capas. Las líneas de puntos indican hacia dónde se abre el papel. El papel muy plegado se dibuja
    ampliado.
  answers_points: Un punto con letra señala un lugar sin marca.
  answer_par:
    one: "{lines} línea en {par} acción"
    other: "{lines} líneas en {par} acciones"
  answer_fold: Doblad {line}.
  answer_layers:
    one: Doblad {line}, con {layers} capa.
    other: Doblad {line}, con {layers} capas.
  answer_part: Doblad el tramo discontinuo de {line}, con {layers} capas.  # not printed
  answer_onto: "{first} sobre {second}"  # takes the place of {line}, where one point or edge meets another
  answer_measure: Medid {length} de {corner} a {point}.
  answer_again: Doblad {line} otra vez; es gratis.
  answer_open: Abrid el último doblez.
  answer_open_all: Abrid la hoja del todo.
  answer_done: Abridlo todo. ¡Listo!

# Each under its name in the deck. You may add the cards of your own deck.
card_texts:
  Four little windows:
    name: Cuatro ventanitas
    description: Dos postes y dos travesaños enmarcan cuatro cristales.
  Compass rose:
    name: Rosa de los vientos
    description: Ocho rayos salen justo del centro.
  Shelves and a spine:
    name: Estantes y poste
    description: Tres baldas iguales cuelgan de un poste central.
  Tall panes:
    name: Cristales altos
    description: Tres postes, con un travesaño en lo alto.
  Centre diamond:
    name: Rombo central
    description: Un cuadrado puesto de punta toca cada borde en su mitad.
  Clipped corners:
    name: Esquinas cortadas
    description: Un pequeño chaflán en cada esquina deja un octógono.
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
    name: Colcha de retales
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
