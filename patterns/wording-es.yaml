# Every word that readers see, in Spanish. It is model-made; no native speaker has checked it.
# Change a copy, and give it to --wording FILE. Leave out what you do not change, and make a paragraph "" to drop it.
# Keep each {placeholder}. A paragraph may start with a few **bold words**. A text with a number in it may have a line
# for each plural form of your language: zero, one, two, few, many and other.
format: foldkit.wording
version: 1
language: es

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

# Fold the Shape: what its book, worksheet, pictures and web page share.
shape:
  game_title: Fold the Shape
  folds:
    one: "{count} pliegue"
    other: "{count} pliegues"
  squares:
    one: "{count} casilla"
    other: "{count} casillas"
  level_easy: fácil
  level_standard: normal
  level_hard: difícil

  # The four techniques, and what each means
  trim: recogida
  overhang: saliente
  hidden: oculto
  detour: rodeo
  about_trim: El pliegue sigue un borde exterior del contorno y toda la solapa cae sobre papel.
  about_overhang: El pliegue sigue un borde exterior, pero parte de la solapa cae sobre el tablero vacío.
  about_hidden: El pliegue no sigue ningún borde exterior, así que no deja rastro en el contorno.
  about_detour: El pliegue destapa parte del contorno y otro posterior vuelve a taparla.
  clue_trim: dobla hacia dentro por los bordes del contorno
  clue_overhang: una solapa cae en parte sobre el tablero vacío
  clue_hidden: un pliegue no sigue ningún borde del contorno
  clue_detour: un pliegue destapa parte del contorno

  # The lesson
  fact_count: "**Cuenta las casillas.** Cada pliegue deja menos papel, pero nunca menos de la mitad. Desde {whole} casillas necesitas al menos un pliegue para llegar a {half}, dos para llegar a {quarter} y tres para bajar de {quarter}."
  fact_backwards: "**Piensa hacia atrás.** El último pliegue acaba siendo un borde exterior del contorno. Imagina que abres el contorno por ahí, como un libro: un pliegue antes, el papel cabía dentro de lo que ves."
  example:
    one: Toma el contorno {corners}. Cubre {count} casilla, menos de la mitad de {whole}, así que necesita al menos dos pliegues. Supón que el último es el borde que sigue {crease}. Abre el contorno por ahí y busca un primer pliegue que deje el papel dentro de lo que ves. La solución es {first} y luego {last}.
    other: Toma el contorno {corners}. Cubre {count} casillas, menos de la mitad de {whole}, así que necesita al menos dos pliegues. Supón que el último es el borde que sigue {crease}. Abre el contorno por ahí y busca un primer pliegue que deje el papel dentro de lo que ves. La solución es {first} y luego {last}.

  # A move: the part that moves, and the crease's {place}, such as e, 4 or c6
  move_left: izquierda {place}
  move_right: derecha {place}
  move_top: arriba {place}
  move_bottom: abajo {place}
  move_lower_left: abajo izq. {place}
  move_upper_right: arriba der. {place}
  move_upper_left: arriba izq. {place}
  move_lower_right: abajo der. {place}

  # The same in a sentence
  crease_vertical: la línea vertical {place}
  crease_horizontal: la línea horizontal {place}
  crease_falling: la diagonal descendente que pasa por {place}
  crease_rising: la diagonal ascendente que pasa por {place}
  fold_left: Dobla la parte izquierda por {crease}.
  fold_right: Dobla la parte derecha por {crease}.
  fold_top: Dobla la parte superior por {crease}.
  fold_bottom: Dobla la parte inferior por {crease}.
  fold_lower_left: Dobla la parte inferior izquierda por {crease}.
  fold_upper_right: Dobla la parte superior derecha por {crease}.
  fold_upper_left: Dobla la parte superior izquierda por {crease}.
  fold_lower_right: Dobla la parte inferior derecha por {crease}.

  # An outline, for people who cannot see it
  outline_covers:
    one: El contorno cubre {count} casilla.
    other: El contorno cubre {count} casillas.
  corners: Sus vértices, en sentido horario, son {corners}.
  further_corners: Otro borde tiene los vértices {corners}.
  midway: el punto medio entre {start} y {end}

# The galleries and their pictures. You may add your own sets, puzzles and levels.
names:
  Pictures from a 4 x 4 sheet: Figuras con una hoja de 4 × 4
  Pictures from a 6 x 6 sheet: Figuras con una hoja de 6 × 6
  Bowl: Cuenco
  House: Casa
  Stop sign: Señal de stop
  Gem: Gema
  Cleaver: Hacha de cocina
  Raindrop: Gota de lluvia
  Fox: Zorro
  Sock: Calcetín
  Heart: Corazón
  Double arrow: Flecha doble
  Stairs: Escalera
  Boat: Barca
  Boomerang: Bumerán
  Tick: Visto bueno
  Factory: Fábrica
  Letter L: Letra L
  Arrow: Flecha
  Moon: Luna
  Telephone: Teléfono
  Lightning: Rayo
  Mushroom: Seta
  Fish: Pez
  Tulip: Tulipán
  Letter Y: Letra Y
  Shield: Escudo
  Boot: Bota
  Egg: Huevo
  Crow: Cuervo
  Van: Furgoneta
  Penguin: Pingüino
  Number 1: Número 1
  Saucepan: Cazo
  Flying saucer: Platillo volante
  Car: Coche
  Cat: Gato
  Whale: Ballena
  Lips: Labios
  Bridge: Puente
  Crown: Corona
  Bird: Pájaro
  Mountains: Montañas
  Candy cane: Bastón de caramelo
  Moustache: Bigote
  Rabbit: Conejo
  Duck: Pato
  High heel: Zapato de tacón
  Tree: Árbol
  Cat face: Cara de gato
  Sailing boat: Velero
  Loudspeaker: Altavoz
  Speech bubble: Globo de diálogo
  Mitten: Manopla
  Horseshoe: Herradura

# A book and its cover.
book:
  # The title page and the copyright page
  summary:
    one: "{count} reto de papel de {folds}"
    other: "{count} retos de papel de {folds}"
  folds_range: "{fewest} a {count} pliegues"
  answers_to:
    one: Solución de {count} reto de papel de {folds}
    other: Soluciones de {count} retos de papel de {folds}
  volume: Volumen {number}
  and_others: "{author} y otros"
  series: Un libro de {game}
  copyright: © {holder}. Todos los derechos reservados.
  may_copy: Se permite copiar los tableros y las hojas del final para resolver estos retos.
  isbn: ISBN {isbn}
  proved: El mínimo de pliegues de cada reto se ha demostrado mediante una búsqueda por ordenador.
  modelled: Los grados de dificultad proceden de un modelo de jugador.
  made_with: Hecho con foldkit y compuesto en {font}.

  # Headings
  title_page: Portada
  contents: Índice
  rules: Cómo se juega
  techniques: Cuatro técnicas
  puzzles: Retos
  hints: Pistas
  answers: Soluciones
  mat: Un tablero para plegar
  sheets: Hojas para recortar

  # How to play
  aim: "**El objetivo.** Sobre el tablero, entre las marcas de esquina, hay una hoja cuadrada. Dóblala hasta que cubra exactamente el contorno sombreado. Vale cualquier camino, pero cada reto indica el mínimo de pliegues, y la gracia está en lograrlo."
  a_fold: "**Un pliegue** pasa todo el papel de un lado de una línea al otro. Sirve una línea de la cuadrícula o una diagonal que tenga papel a ambos lados. Puedes mover cualquiera de los dos, pero el papel no debe salirse del tablero y no vale deslizar ni girar la hoja."
  notation_heading: Cómo anotar un pliegue
  notation: "Di qué lado se mueve y luego por dónde se dobla. «{left}» dobla todo lo que queda a la izquierda de la línea {letter}, y «{top}», todo lo que queda por encima de la línea {number}. Una diagonal se nombra por cualquiera de sus cruces: «{diagonal}» dobla ese lado de la diagonal que pasa por el cruce de {across} y {down}."
  key: La solapa va sombreada y el pliegue, a trazos. Los puntos indican dónde cae la solapa.
  facts_heading: Dos ideas que ayudan
  example_heading: Un ejemplo resuelto
  usage_heading: Cómo usar este libro
  usage_grades: "**Los grados** van del 1 al 10, con medio rombo por punto. Estiman cuánto cuesta encontrar un camino mínimo."
  usage_paper: "**El papel de verdad** ayuda. Al final hay un tablero grande y hojas a su medida. Dobla allí y compara con el reto guiándote por las letras y los números."
  usage_lines: "**Los renglones** junto a cada tablero son para un pliegue cada uno."
  usage_hints: "**Las pistas** son de dos niveles. Búscalas por el número de pista que lleva cada reto. Después, las soluciones muestran todos los pliegues."
  usage_id: "**El código** que hay bajo el tablero identifica el reto y describe su contorno. Aquí no lo necesitas, pero con él puedes jugar el reto o resolverlo en el programa foldkit."
  usage_qr: "**El código QR** abre el reto en la web, para plegar en la pantalla. La página está en {url}"
  techniques_intro: Lo que hace difícil un reto es el tipo de pliegues, más que su número. Estos son los cuatro tipos, de más fácil a más difícil. En cada ejemplo, fíjate en el primer pliegue. El contorno va sombreado, como en los retos, y la línea gruesa es el borde del papel.
  advice_trim: Recoge todo lo que sobresalga.
  advice_overhang: Si el contorno va más allá del papel, una solapa tiene que llegar hasta allí.
  advice_hidden: Reduce el papel para que otra solapa caiga después en su sitio.
  advice_detour: Si fallan todos los pliegues que parecen buenos, prueba uno que parezca malo.
  wider_mat: Este ejemplo usa la hoja habitual de {side} × {side} en un tablero más grande.

  # Chapters and puzzles
  chapter: Capítulo {number}
  chapter_set: "{title}, serie {number}"
  one_puzzle: Reto {number}
  puzzle_range: Retos {first}–{last}
  sheet: hoja de {side} × {side}
  grade: grado {grade}
  grade_range: grados de {lowest} a {highest}
  chapter_sheet: Aquí la hoja es de {side} × {side}, así que empiezas con {count} casillas.
  colour_in: Colorea cada contorno cuando lo resuelvas.
  spare: Para tus pruebas
  hint: Pista {number}
  hints_at: Pistas, p. {page}
  answers_at: Soluciones, p. {page}

  # Hints and answers
  hints_intro: Busca el número de pista que figura en tu reto. Las pistas están barajadas, así que las de al lado no te desvelan nada.
  nudge_heading: Un empujoncito
  nudge: La técnica más difícil de la solución y la línea de su último pliegue. Una diagonal descendente baja hacia la derecha, y una ascendente sube hacia la derecha.
  push_heading: Un buen empujón
  push: ¿Sigue sin salirte? Este es el primer pliegue.
  technique: Técnica
  last_crease: Último pliegue
  first_fold: Primer pliegue
  line: línea {place}
  falling: descendente por {place}
  rising: ascendente por {place}
  answers_intro: Cada solución muestra un camino mínimo. Si hay otros, valen igual. Los dibujos se amplían a medida que mengua el papel.
  step: "{number}. {move}"
  matched: Conseguido
  only_route: el único camino mínimo
  only_route_briefly: el único camino
  routes: uno de {count} caminos mínimos
  routes_briefly: uno de {count} caminos

  # The mat and the sheets
  mat_use: Pon una hoja de {side} × {side} entre las marcas de esquina y dóblala aquí. Para tener el tablero junto al reto, recórtalo o fotocópialo a tamaño real.
  sheets_use: Estas hojas de {side} × {side} encajan en el tablero de la página {page}. Recórtalas o fotocópialas a tamaño real. También sirve cualquier cuadrado de papel de {length} mm de lado. El papel fino se dobla mejor.

  # The cover
  large_print: Letra grande
  challenge:
    one: ¿Lo consigues con {count} pliegue?
    other: ¿Lo consigues con {count} pliegues?
  blurb: Un cuadrado de papel, un contorno y unos pocos pliegues para llegar a él. Parece fácil, hasta que la única forma de avanzar es doblar primero hacia donde no toca.
  with_hints: Pistas y soluciones dibujadas pliegue a pliegue
  only_answers: Soluciones pliegue a pliegue
  with_sheets: Un tablero grande y hojas para recortar y plegar

  # Never printed: lists of words that say where a title may break into lines
  break_before: a al con de del en para por sin y e o u &
  keep_with_next: el la los las un una unos unas tu tus mi mis nuestro nuestra
  keep_with_number: libro n.º parte tomo vol. volumen

# Pages for a class, and the teacher's key.
worksheet:
  by: de {author}
  name: Nombre
  date: Fecha
  version: Modelo {letter}
  table: Mesa {number}
  copy: Copia {number}
  copy_version: Copia {number}, modelo {letter}
  page: "{page} de {pages}"

  cut: "**Recorta** una hoja de las páginas de tableros grandes. Ponla entre las marcas de esquina de un reto."
  fold: "**Dóblala** por sus líneas, con todas las capas juntas, hasta que cubra exactamente el contorno sombreado. Haz solo los pliegues indicados. No deslices ni gires la hoja, y no te salgas del tablero."
  draw: "**Dibuja** cada pliegue en un tablero pequeño: una línea por donde doblas y una flecha hacia donde va el papel."
  example_fold: "Ejemplo: si doblas la parte oscura hasta los puntos…"
  example_draw: …dibuja esto.
  sheets: Hojas para recortar. Sirve cualquier cuadrado de papel de {side} mm de lado.

  key: Soluciones
  key_match: "**Compara los dibujos.** Cada recuadro es una solución: las mismas líneas, en el mismo orden y con las flechas en el mismo sentido. No importa el largo de la línea ni dónde la cruza la flecha. Si están todas, cualquier otra es incorrecta."
  key_paper: "**Si no están todas, compruébalo con papel.** Pon una hoja en el tablero grande del reto y haz por orden los pliegues dibujados. Es correcto si el papel cubre exactamente el contorno con el número de pliegues indicado."
  routes:
    one: "{count} solución"
    other: "{count} soluciones"
  all_shown: todas aquí
  some_shown: solo {count} aquí

# Daily cards, their answers, and the words for people who cannot see a picture.
pictures:
  heading: Convierte el cuadrado en la figura
  task: El cuadrado a trazos debe cubrir justo el contorno.
  rule: Dobla todas las capas, por líneas o diagonales.
  badge:  # in a small circle: a short word over the number, and one under it
    one: en {count} pliegue
    other: en {count} pliegues
  answer_for: Solución del {date}
  done: Listo
  legend: La parte más oscura se dobla por la línea discontinua.
  only_way: Es la única solución así de corta.
  one_way_of: Es una de las {count} soluciones más cortas.

  alt_mat: Un tablero de {size} por {size} casillas tiene las líneas marcadas con letras desde la izquierda y con números desde arriba, de modo que va de a1 a {last}. Encima hay una hoja cuadrada con los vértices en {corners}. Dobla la hoja hasta que cubra exactamente un contorno.
  alt_rules:
    one: Dobla todas las capas, por las líneas de la cuadrícula o por las diagonales, sin que el papel se salga del tablero. La solución más corta tiene {count} pliegue.
    other: Dobla todas las capas, por las líneas de la cuadrícula o por las diagonales, sin que el papel se salga del tablero. La solución más corta tiene {count} pliegues.
  alt_answer:
    one: Una solución en {count} pliegue.
    other: Una solución en {count} pliegues.

# The web page. Buttons and labels have little room on a phone, so keep them short.
web:
  no_script: Este juego necesita JavaScript. En el móvil, ábrelo desde un sitio web y no como archivo.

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
  not_solved: sin resolver
  begun: empezada
  not_played: sin jugar
  no_such_puzzle: Ese enlace lleva a un reto que no está en esta página.

  # A puzzle a day. Each tally stands under its number.
  todays_shape: Figura del día
  all_days: Ver todos los días
  first_day: La primera figura sale el {date}.
  last_day: La última figura salió el {date}.
  comes_on: Esa figura sale el {date}.
  streak:
    one: racha de {count} día
    other: racha de {count} días
  your_streak:
    one: Llevas una racha de {count} día.
    other: Llevas una racha de {count} días.
  more_tomorrow: Mañana habrá una figura nueva.
  tally_streak:
    one: día de racha
    other: días de racha
  tally_longest: mejor racha
  tally_played:
    one: día jugado
    other: días jugados
  tally_fewest: con el mínimo de pliegues

  # Keeping progress
  forgetful: Este navegador no deja que la página guarde nada, así que tu progreso solo dura hasta que la cierres.
  forgetful_daily: Este navegador no deja que la página guarde nada, así que no puede conservar tus resultados ni tu racha.
  about_progress: Tu progreso solo está en este navegador, que puede borrarlo. Con un archivo lo pones a salvo o lo llevas a otro dispositivo.
  save_progress: Guardar progreso
  load_progress: Cargar progreso
  loaded: El progreso del archivo se ha sumado al que ya había.
  loaded_elsewhere: Ese archivo no tiene nada para esta página. Su progreso se ha añadido a las páginas de las que procede.
  not_progress: Ese no es un archivo de progreso, así que no ha cambiado nada. Elige uno cuyo nombre empiece por foldkit-progress.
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
  help_points: Cada figura tiene un límite de tiempo, que aparece junto al reloj. Si se agota o saltas la figura, esta vale 0. Un acierto da {match} puntos, más un máximo de {folds} por usar pocos pliegues y de {pace} por el ritmo.
  help_undoing: "**Los pliegues que deshaces también cuentan.** Solo puntúa tu primer intento con cada figura."
  help_aids: Desactiva «Contrarreloj», en el menú o durante una pausa, para jugar sin límite y sin puntos por ritmo. La primera pista da la técnica y el último pliegue; las demás, el pliegue siguiente. Para un récord hace falta una ronda completa, contrarreloj y sin pistas, con figuras cuya solución no hayas visto.
  help_facts: Dos ideas que ayudan
  help_access: Teclas y accesibilidad
  help_keys: Las teclas {first} a {last} eligen la dirección, las flechas mueven el pliegue, {tab} lleva a los botones de doblar, {undo} deshace, {hint} da una pista, {pause} pone en pausa y {help} abre esta ayuda. Los lectores de pantalla anuncian cada pliegue, pero para lograr una figura hace falta verla.
  tab_key: Tab
  help_privacy: Cada jugada se guarda en este navegador y no se envía nada a ningún sitio.
