# Every word of the party kit, in Spanish. The translation is model-made; no native speaker has checked it.
# For a wording of your own, change a copy and give it to foldkit kit --wording FILE. Leave out what you do not change.
# Keep each {placeholder}. A paragraph may start with a few **bold words**.
format: foldkit.wording
version: 1
language: es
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

  # The parts, in headings and bookmarks, and then at the foot of their pages
  part_host: Para quien organiza
  part_rules: Reglas
  part_cards: Tarjetas
  part_squares: Cuadrados
  part_score: Hoja de puntos
  part_scoreboard: Marcador
  part_answers: Soluciones
  foot_rules: Reglas († = añadido de foldkit)
  foot_cards: "Tarjetas: recorta por el borde"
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
  cut_cards: "{cards} tarjetas ({pages}), por los bordes."
  cut_squares: "{squares} cuadrados ({pages}), antes de jugar."
  fetch: Traer
  fetch_tools: Tijeras, regla, lápiz y la hoja de puntos ({pages}).
  fetch_table: Una mesa despejada y seca, sin bebidas.
  seat: Sentar
  seat_even: Sentar a {guests} personas en {tables} mesas de {seats}.
  seat_uneven: Sentar a {guests} personas en {tables} mesas de {fewest} o {most}.
  seat_advice: "Lo mejor son tres o cuatro por mesa: así todos doblan en cada tarjeta."
  hand_out: Repartir
  hand_out_packs: A cada mesa, sus páginas (lista abajo).
  hand_out_tools: Tijeras, regla y lápiz para cada mesa. Nada de bebidas en las mesas.
  hand_out_choice: Anunciar tres tarjetas para todas las mesas.
  contents: Dónde está cada cosa
  contents_row: "{part}: {pages}"

  # The rules. A key that ends in _expert is used if the kit has expert cards, and one in _tables if it has several
  # tables.
  tagline: Doblad por turnos cuatro líneas en un cuadrado de papel. Luego abridlo y mirad qué habéis logrado juntos.
  tagline_expert: Seis dobleces y hasta doce líneas que marcar. Pensadlo juntos y luego abrid el papel para verlo.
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
    **Las tarjetas expertas†** tienen de 7 a 12 líneas, así que un doblez debe marcar varias. Buscad un eje de
    simetría del dibujo. Dobladlo primero: al doblar las dos capas, saldrá un pliegue a cada lado.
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
  play_set_up: >-
    **Preparaos.** Probad unos dobleces en el cuadrado de práctica. Luego tomad un cuadrado nuevo y una tarjeta, y
    decidid quién empieza.
  play_plan: "**Planead juntos.** Hablad cuanto queráis."
  play_turns: >-
    **Turnaos en sentido horario.** Haz un doblez recto y apriétalo, o pasa. Tacha una casilla del contador y entrega
    la hoja.
  play_stop: "**Parad** tras la sexta acción, o antes si estáis de acuerdo. Puntuad entonces la tarjeta."
  play_next: >-
    **Seguid** con otra tarjeta y un cuadrado nuevo. Cada vez empieza la siguiente persona en sentido horario.
  folding: Doblar
  folding_free: >-
    **Gratis:** girar, voltear o abrir la hoja, y repasar un pliegue que ya existe. Todo doblez que añada algo de
    pliegue gasta una acción.†
  folding_layers: >-
    **Varias capas:** podéis doblar la hoja cuando ya está doblada. Eso marca todas las capas, y ningún pliegue se
    borra. Al abrirla se puntúan todos.
  folding_banned: >-
    **No se permite** trazar una línea a lápiz ni doblar sobre la regla, que solo sirve para buscar marcas y
    comprobar. Nunca peguéis, mojéis, cortéis, rasguéis, enrolléis ni arruguéis la hoja.
  scoring: Puntuar una tarjeta
  scoring_open: "**Abrid la hoja del todo.** Podéis mirar las dos caras."
  scoring_hits: >-
    **Contad los aciertos.** Una línea da 1 punto, una sola vez, si sus dos marcas quedan a {tolerance} o menos de un
    mismo pliegue, bastante recto y sin cortes.
  scoring_extras: >-
    **Contad los pliegues extra.** Cualquier otro pliegue claro de borde a borde resta 1. Las arrugas del manejo no
    cuentan.
  scoring_subtract: "**Restad.** Aciertos menos pliegues extra son los puntos de la tarjeta. Nunca bajan de 0."
  figure_perfect: Perfecto
  figure_extra: Una de más
  figure_left_out: Falta una
  figure_astray: Una torcida
  scoring_examples: >-
    **Arriba:** cuatro intentos con la tarjeta T1-B1, T3-B3, L1-R1, L3-R3. Un pliegue guía resta 1, y una línea que
    falta solo deja de sumar. Un pliegue torcido duele el doble: falla su línea y además es extra.
  scoring_total: >-
    **Sumad las tres tarjetas.** El total es de toda la mesa. No hay ganador, ni desempate, ni premio a la rapidez o
    la pulcritud.
  scoring_total_tables: >-
    **Sumad las tres tarjetas** y apuntad el total en el marcador de la sala.† Es de toda la mesa. No hay desempate,
    ni premio a la rapidez o la pulcritud.
  par: Jugar al par
  par_text: >-
    Si una tarjeta indica un par, es el mínimo de acciones con que sale perfecta: todas las líneas y ni un pliegue de
    más.† Hay que doblar varias capas. Si lográis el par, marcadlo en la hoja de puntos.
  close: Casos dudosos
  close_check: >-
    **La prueba de {tolerance}.** Medid desde donde la marca toca el borde hasta el punto más cercano del pliegue.
    Justo {tolerance} vale.† La hoja de puntos trae una plantilla.
  figure_in: "Dentro del aro: vale"
  figure_out: "Fuera del aro: no vale"
  close_bent: >-
    **Pliegues quebrados.** Doblar varias capas suele dejar una V. Seguid esos pliegues por donde se unen sus
    extremos. Si la cadena toca el borde en más de un sitio, es un pliegue extra. Si no, es parcial y no resta.†
  figure_first_fold: Doblad {line}.
  figure_second_fold: Doblad las dos capas en {mark}.
  figure_vee: "Abrid: la V es un pliegue extra."
  comfort: Comodidad y acceso
  comfort_hands: >-
    Jugad sentados y con las tijeras guardadas. Basta apretar con las yemas. En tu turno puedes dirigir a otra persona
    para que doble por ti.
  comfort_size: >-
    Valen cuadrados mayores, si las marcas y los {tolerance} crecen con ellos. Si una hoja se rompe sin querer,
    repetid esa tarjeta con otra, sin penalización.

  # On a card
  card_par: "Reto: par {par}"
  card_par_expert: Experta · {lines} líneas · par {par}
  card_reminders: Seis acciones · Abrid del todo y comprobad · {top} orienta

  # On and below a square. Large print has room for only the _short texts.
  practice: PRÁCTICA
  scale: >-
    **Escala:** esta esquina mide {across} de ancho y {down} de alto. Si no, imprime de nuevo al 100 % (Tamaño real)
    en papel {paper}. ¿Sin tiempo? Jugad igual: las marcas siguen en proporción, y los {tolerance} encogen con el
    cuadrado.
  scale_short: "**Escala:** {across} de ancho, {down} de alto. Si no, imprime al 100 %."
  outline: >-
    **Recorta por el contorno:** cada lado mide {side}. Si la impresora omitió un lateral, el izquierdo queda a {tick}
    de las marcas T1 y B1, y el derecho a {tick} de T3 y B3.
  outline_short: "**Recorta** por el contorno. Si falta un lateral, queda a {tick} de T1 y B1, o de T3 y B3."

  # The score sheet and the scoreboard
  team: Nombre del equipo
  card_number: Tarjeta {number}
  first_folder: Quién empieza
  counter: "Contador: una casilla por acción"
  hits: Aciertos
  extras: Extras
  score: Puntos
  made_par: Logramos el par
  total_out_of: Total, sobre {best}
  total: Total
  gauge: La plantilla de {tolerance}
  gauge_text: >-
    Poned el borde del cuadrado sobre la línea horizontal, con la marca en el punto. El aro y las dos verticales
    oscuras están a {tolerance} del punto. Si el pliegue toca el aro, vale.
  gauge_short: El borde sobre la línea y la marca en el punto. Si el pliegue toca el aro, vale.
  board_table: Mesa
  board_room: Toda la sala

  # The answers
  answers_key: >-
    **Empieza con la cara impresa hacia ti.** Dobla hacia atrás la parte sombreada por la línea discontinua, con todas
    las capas. Las líneas de puntos indican hacia dónde se abre el papel. Las cotas van en milímetros.
    Lo pequeño se dibuja ampliado.
  answer_par: "{lines} líneas en {par} acciones"
  answer_fold: Dobla {line}.
  answer_layers: Dobla {line}, con {layers} capas.
  answer_part: Dobla el tramo discontinuo de {line}, con {layers} capas.
  answer_again: Dobla {line} otra vez, gratis.
  answer_open: Abre el último doblez.
  answer_open_all: Abre la hoja del todo.
  answer_done: Ábrelo todo. ¡Listo!

# Each under its name in the deck. You may add the cards of your own deck.
card_texts:
  Four little windows:
    name: Cuatro ventanitas
    description: Dos postes y dos travesaños enmarcan cuatro cristales.
  Compass rose:
    name: Rosa de los vientos
    description: Ocho rayos salen del mismo centro.
  Shelves and a spine:
    name: Estantes y poste
    description: Tres baldas iguales cuelgan de un poste central.
  Tall panes:
    name: Cristales altos
    description: Tres postes, con un travesaño en lo alto.
  Centre diamond:
    name: Rombo central
    description: Un cuadrado de punta toca cada borde en su mitad.
  Clipped corners:
    name: Esquinas cortadas
    description: Una diagonal corta en cada esquina deja un octógono.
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
    description: Ocho rayos atraviesan un cuadrado de punta.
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
    description: Un retal con un rombo y las esquinas cortadas.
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
