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
  part_scoreboard: Tabla de puntos
  part_answers: Soluciones
  foot_rules: Reglas (¹ añadido de foldkit al juego original)
  foot_cards: "Tarjetas: recorten por el borde"
  foot_practice: Cuadrado de práctica
  foot_square: Cuadrado para la tarjeta {number}
  foot_spare: Cuadrado de repuesto
  foot_answers: "Soluciones: para quien organiza"

  # The checklists. {pages} is one of the first four texts.
  on_page: página {page}
  on_pages: páginas {first}-{last}
  in_this_pack: en estas páginas
  printed_apart: impresión aparte
  host_checklist: Lista de preparativos
  table_checklist: Preparen su mesa
  print: Imprimir
  print_paper: Por una sola cara en {paper}, al 100 % (Tamaño real). Puede ser en blanco y negro.
  print_check: Comprobar la escala impresa debajo de uno de los cuadrados.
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
  fetch: Tener a mano
  fetch_tools: Tijeras, regla, lápiz y la hoja de puntos ({pages}).
  fetch_table: Una mesa despejada y seca, sin bebidas.
  seat: Organizar las mesas
  seat_even: Sentar a {guests} personas en {tables} mesas de {seats}.
  seat_uneven: Sentar a {guests} personas en {tables} mesas de {fewest} o {most}.
  seat_advice: "Lo mejor son tres o cuatro por mesa: así todos doblan en cada tarjeta."
  seat_crowded: Con más de cuatro por mesa, puede que no a todos les toque doblar, pero todos planean.
  hand_out: Repartir
  hand_out_packs: A cada mesa, sus páginas (ver abajo).
  hand_out_tools: Tijeras, regla y lápiz para cada mesa. Nada de bebidas en las mesas.
  hand_out_signs: "Un letrero por mesa: doblarlo por la mitad y ponerlo de pie."
  hand_out_paper: Papel en blanco para cada mesa, para recortar los cuadrados.
  hand_out_choice: Anunciar tres tarjetas para todas las mesas.
  host_notice: >-
    Según sus autores, el juego aún no se ha probado con jugadores, así que no se conocen bien su duración ni su
    dificultad.
  contents: Dónde está cada cosa
  contents_row: "{part}: {pages}"

  # The running order on the host’s page
  order: Programa
  order_welcome: "**Dar la bienvenida.** Cada mesa elige un nombre de equipo y lo anota en la tabla de puntos."
  order_welcome_teams: "**Dar la bienvenida.** Cada equipo busca la mesa con su letrero."
  order_slides: La presentación sigue este mismo programa.
  order_teach: "**Explicar el juego.** Repasar las reglas y dejar que todos prueben en el cuadrado de práctica."
  order_play: >-
    **Dirigir tres rondas,** cada una con una tarjeta y un cuadrado nuevo. No hay límite de tiempo: se espera a que
    terminen todas las mesas.
  order_hints: Si un equipo no sabe cómo seguir, recibe las pistas de una en una.
  order_reveal: >-
    **Mostrar el resultado.** Tras cada tarjeta, las mesas levantan su cuadrado desdoblado y dicen sus puntos.
  order_total: "**Sumar.** Completar la tabla de puntos y celebrar el total del grupo."

  # The rules. A key that ends in _expert is used if the kit has expert cards, and one in _tables if it has several
  # tables.
  tagline: >-
    Doblen por turnos un cuadrado de papel para formar cuatro líneas. Luego desdóblenlo y descubran el resultado.
  tagline_expert: Seis dobleces, hasta doce líneas. Planeen juntos, doblen y descubran el resultado.
  tagline_free: >-
    Doblen por turnos un cuadrado de papel para formar las líneas de una tarjeta. Luego descubran el resultado.
  idea: La idea
  idea_team: Forman un solo equipo.
  idea_team_tables: Cada mesa es un equipo. Pónganle nombre.
  idea_team_named: Cada mesa es un equipo.
  idea_goal: >-
    Tienen seis acciones para doblar un cuadrado por las cuatro líneas que indica una tarjeta, y por ninguna otra. Las
    líneas se doblan, no se dibujan. Cada partida tiene tres tarjetas y da hasta 12 puntos.
  idea_goal_expert: >-
    Tienen seis acciones para doblar un cuadrado por las líneas que indica una tarjeta, y por ninguna otra. Las líneas
    se doblan, no se dibujan. Cada una vale un punto, y cada partida tiene tres tarjetas.
  idea_expert: >-
    **Las tarjetas para expertos¹** tienen de 7 a 12 líneas, así que algunos dobleces deben formar varias a la vez.
    Doblen primero por una línea que divida el dibujo en dos mitades simétricas: al doblar luego las dos capas, saldrá
    un pliegue en cada mitad.
  square: El cuadrado
  square_marks: >-
    Cada lado mide {side}, con una marca cada {tick}. Las esquinas TL, TR, BL y BR también son marcas. Las letras
    vienen del inglés: T es {top}; B, abajo; L, izquierda; R, derecha. Pueden girar la hoja o ponerla boca abajo: las
    marcas conservan su nombre.
  figure_marks: Las 16 marcas
  figure_line: La línea {line}
  square_line: >-
    **Una línea** recta une dos marcas de la hoja abierta, incluso de bordes contiguos. T1-R3 es lo mismo que R3-T1.
    Guíense por las marcas que indica la tarjeta; el dibujo y el texto son una ayuda.
  square_fold: >-
    **Para doblar por una línea,** dejen las marcas a la vista. Curven el papel con suavidad hasta que el doblez pase
    por las dos marcas, y solo entonces presionen.
  square_singly: Si abren la hoja tras cada línea, podrán hacer cualquier tarjeta.
  play: Cómo se juega una ronda
  play_choose: "**Elijan tres tarjetas.** Barajen y sáquenlas, o escojan las que más les gusten.¹"
  play_choose_expert: "**Elijan tres tarjetas.** Empiecen con pocas líneas y vayan subiendo.¹"
  play_choose_tables: >-
    **Tomen tres tarjetas:** las anuncia quien organiza, para que todas las mesas jueguen las mismas.¹
  play_dealt: "**Preparen las tarjetas** y empiecen por la número 1."
  play_dealt_tables: "**Preparen las tarjetas** y juéguenlas en el orden de sus números."
  play_set_up: >-
    **Prepárense.** Prueben unos dobleces en el cuadrado de práctica. Luego tomen un cuadrado nuevo y una tarjeta, y
    decidan quién empieza.
  play_plan: "**Planeen juntos.** Hablen cuanto quieran."
  play_turns: >-
    **Túrnense en el sentido del reloj.** Cada persona hace un doblez recto o pasa. En ambos casos, tacha una casilla
    de la hoja de puntos y le da el cuadrado a la siguiente.
  play_pass: Pasar también gasta una acción.
  play_stop: "**Paren** tras la sexta acción, o antes si están de acuerdo. Luego cuenten los puntos."
  play_next: >-
    **Sigan** con otra tarjeta y un cuadrado nuevo. Cada vez empieza la siguiente persona en el sentido del reloj.
  folding: Doblar
  folding_free: >-
    **No gasta acción** girar el cuadrado, ponerlo boca abajo, desdoblarlo ni volver a doblar por un pliegue ya hecho.
    Crear o alargar un pliegue gasta una acción.¹
  folding_layers: >-
    **Varias capas:** pueden doblar el cuadrado cuando ya está doblado. Eso deja un pliegue en cada capa, y ninguno se
    borra. Al final se tienen en cuenta todos los pliegues.
  folding_banned: >-
    **No se permite** trazar líneas ni doblar con ayuda de la regla, que solo sirve para localizar marcas y medir.
    Tampoco usar pegamento, ni cortar, romper, mojar, enrollar o arrugar el cuadrado.
  folding_measure: Si una tarjeta permite medir, también pueden situar con la regla el extremo de un doblez.¹
  scoring: Cómo contar los puntos
  scoring_open: "**Desdoblen el cuadrado por completo.** Pueden mirar las dos caras."
  scoring_hits: >-
    **Cuenten los aciertos.** Una línea da 1 punto, una sola vez, si un mismo pliegue, continuo y prácticamente recto,
    pasa por sus dos marcas, con un margen de {tolerance}.
  scoring_own_tolerance: El margen de {tolerance} es de este kit, no del juego original.¹
  scoring_extras: >-
    **Cuenten los pliegues de más.** Cada pliegue visible de borde a borde que no sea un acierto resta 1. Las arrugas
    accidentales no restan.
  scoring_faint: Un pliegue poco marcado también resta si se ve de punta a punta.¹
  scoring_subtract: "**Resten.** La tarjeta vale los aciertos menos los pliegues de más. El mínimo es 0 puntos."
  figure_perfect: Perfecto
  figure_extra: Uno de más
  figure_left_out: Falta una línea
  figure_astray: Uno desviado
  scoring_examples: >-
    **Ejemplo:** cuatro intentos con una tarjeta que pide T1-B1, T3-B3, L1-R1 y L3-R3. Un pliegue hecho solo como guía
    también resta 1. Una línea que falta ni suma ni resta. Un pliegue desviado no suma, y además resta.
  scoring_total: >-
    **Sumen los puntos de las tres tarjetas.** Son de todo el equipo. No hay desempate ni premio a la rapidez o la
    limpieza.
  scoring_total_tables: >-
    **Sumen los puntos de las tres tarjetas,** que son de todo el equipo, y anótenlos en la tabla de puntos.¹ No hay
    desempate ni premio a la rapidez o la limpieza.
  scoring_together: No hay ganador individual.
  par: El reto
  par_text: >-
    El reto es opcional: lograr todas las líneas, sin pliegues de más, en las acciones que indica la tarjeta, que son
    las mínimas.¹ Hay que doblar varias capas. No da puntos extra, y siguen teniendo seis acciones.
  close: Casos dudosos
  close_check: >-
    **La prueba de los {tolerance}.** Midan desde donde la marca toca el borde hasta el punto más cercano del pliegue.
    Con {tolerance} exactos, es un acierto.¹ La hoja de puntos trae una plantilla.
  figure_in: "En el círculo: acierto"
  figure_out: "Fuera: no es acierto"
  close_bent: >-
    **Pliegues quebrados.** Doblar varias capas suele dejar una V. Esos tramos, unidos por sus extremos, cuentan como
    un solo pliegue. Si toca el borde en dos lugares o más, resta 1. Si no, no resta.¹
  figure_first_fold: Doblen {line}.
  figure_second_fold: Doblen las dos capas en {mark}.
  figure_vee: "Desdoblen: la V es un pliegue de más."
  comfort: Comodidad y accesibilidad
  comfort_hands: >-
    Jueguen sentados y con las tijeras guardadas. Basta apretar con las yemas de los dedos. Quien tiene el turno puede
    guiar a otra persona para que doble en su lugar.
  comfort_safety: No lancen cosas ni se suban a los muebles. No hace falta usar fuerza.
  comfort_size: >-
    Pueden usar cuadrados más grandes: amplíen en proporción las distancias y el margen de {tolerance}. Si un cuadrado
    se rompe sin querer, repitan esa tarjeta con uno nuevo, sin penalización.

  # The short rules: one page for children, and their slides. Keep them under 200 words.
  short_idea: En equipo, ¡doblen solo por las líneas indicadas!
  short_play: Cómo se juega
  short_marks: "**Las marcas** son las rayitas del borde y las esquinas TL, TR, BL, BR."
  short_card: "**Tomen una tarjeta** y un cuadrado nuevo. Planeen juntos."
  short_fold: "**Doblen por una línea,** de marca a marca. Luego desdoblen."
  short_fold_expert: "**Doblen** por las marcas. Con varias capas salen varias líneas."
  short_turns: "**Por turnos,** doblen o pasen, y tachen una casilla. Tienen seis acciones por tarjeta."
  short_scoring: Desdoblen y cuenten
  short_hits: "**Un acierto suma 1:** el pliegue pasa por ambas marcas, con un margen de {tolerance}."
  short_extras: "**Un pliegue de más resta 1** si va de borde a borde."
  short_faint: Resta aunque esté poco marcado. Las arrugas no restan.
  short_astray: "**Un pliegue desviado** también resta 1."
  short_total: "**Jueguen tres tarjetas.** Sumen los puntos. Si falta una línea, no resta. El mínimo por tarjeta es 0."
  short_safety: Jueguen sentados y sin lanzar cosas. No corten ni rayen el cuadrado.
  short_own_tolerance: El margen de {tolerance} es de este kit.

  # On a card
  card_par: "Reto opcional: en {par} acciones"
  card_par_expert: "Reto: {lines} líneas en {par} acciones"
  card_measure: Se permite medir
  card_reminders: "Máximo seis acciones · Al final, desdoblar · Se puede girar: {top} nombra un borde"

  # On and below a square. Large print has room for only the _short texts.
  practice: PRÁCTICA
  scale: >-
    **Escala:** esta escuadra debe medir {across} de ancho y {down} de alto. Si no, impriman de nuevo al 100 % (Tamaño
    real) en papel {paper}. ¿No hay tiempo? Jueguen de todos modos: las marcas siguen en proporción, y el margen de
    {tolerance} se reduce igual.
  scale_short: "**Escala:** {across} de ancho, {down} de alto. Si no, impriman al 100 %."
  outline: >-
    **Recorten por el contorno:** cada lado mide {side}. Si falta un borde, corten {tick} a la izquierda de T1 y B1, o
    {tick} a la derecha de T3 y B3.
  outline_short: "**Recorten** por el contorno. Si falta un lateral, queda {tick} por fuera de T1 y B1, o de T3 y B3."

  # Squares from your own paper. Which texts are used depends on how long a side is.
  own_paper: Hagan los cuadrados
  own_cut:
    one: >-
      **Recorten {squares} cuadrado** de {side} por lado en papel blanco. Midan sin doblar: un pliegue podría restar
      puntos.
    other: >-
      **Recorten {squares} cuadrados** de {side} por lado en papel blanco. Midan sin doblar: un pliegue podría restar
      puntos.
  own_office: Sirve una hoja A4 o tamaño carta por cuadrado.
  own_origami: "El papel de origami ya es cuadrado: usen el lado blanco."
  own_ticks: "**Hagan tres marcas** a lápiz en cada borde, una cada {tick}."
  own_strip: Pongan el borde junto a la tira izquierda de esta página y copien sus divisiones.
  own_strip_short: "La tira es más corta que el borde: vayan desplazando el papel."
  own_strip_origami: La otra tira es para papel de origami de {origami}.
  own_labels: "**Escriban el nombre de cada marca** cerca del borde, y también {top}. No tracen líneas dentro."

  # The score sheet and the scoreboard
  team: Nombre del equipo
  card_number: Tarjeta {number}
  first_folder: Quién empieza
  counter: Una casilla por acción
  hits: Aciertos
  extras: De más
  score: Puntos
  made_par: Reto logrado
  total_out_of: Total (máx. {best})
  total: Total
  gauge: La plantilla de {tolerance}
  gauge_text: >-
    Pongan el borde del cuadrado sobre la línea horizontal, con la marca en el centro. El círculo y las dos verticales
    oscuras están a {tolerance} del centro. Un acierto toca el círculo en sus dos marcas.
  gauge_short: El borde sobre la línea y la marca en el centro. Un acierto toca el círculo en sus dos marcas.
  gauge_ruler: "No cabe en esta página: comprueben con la regla."
  board_table: Mesa
  board_room: Total del grupo
  card_best:
    one: Hasta {count} punto
    other: Hasta {count} puntos

  # On a table’s sign
  sign_fold: Doblar aquí, con la cara impresa hacia fuera

  # The hints
  hints: Pistas
  hints_cover: "**Si un equipo no sabe cómo seguir,** tapen las pistas de esta página y destápenlas de una en una."
  hints_key: >-
    Cada pista revela un doblez más. Las líneas gruesas son los pliegues que ese doblez deja en la hoja abierta.
  hint_layers:
    one: "{layers} capa"
    other: "{layers} capas"
  hint_number: Pista {number}

  # The answers
  answers_key: >-
    **Empiecen con las marcas hacia arriba.** Doblen hacia atrás la parte sombreada, por la línea de rayas y puntos,
    con todas las capas. El contorno punteado muestra el papel al desdoblarlo. Algunos dibujos están ampliados.
  answers_points: X e Y señalan lugares sin marca.
  answers_numbers: Solo llevan número los pasos que gastan una acción.
  answer_par:
    one: "{lines} línea en {par} acción"
    other: "{lines} líneas en {par} acciones"
  answer_fold: Doblen {line}.
  answer_layers:
    one: Doblen {line}, en {layers} capa.
    other: Doblen {line}, las {layers} capas juntas.
  answer_onto: "{first} hasta juntarlo con {second}"
  answer_measure: Midan {length} de {corner} a {point}.
  answer_again: Doblen {line} otra vez; es gratis.
  answer_across: El pliegue continúa por la solapa que sobresale.
  answer_move: "Solo para el simulador de foldkit: {move}"
  answer_open: Deshagan el último doblez.
  answer_open_all: Desdoblen la hoja por completo.
  answer_done: Desdoblen todo. ¡Listo!

  # The slides. The bold words that open a text are its slide’s headline.
  slide_welcome: ¡Bienvenidos!
  slide_idea: Doblen entre todos un cuadrado de papel para formar un dibujo. Luego ábranlo y vean cómo salió.
  slide_seat: Tomen asiento
  slide_seat_tables: Busquen su mesa
  slide_players:
    one: "{count} persona"
    other: "{count} personas"
  slide_needs: Necesitan sus cuadrados, una regla y un lápiz. Nada de bebidas en la mesa.
  slide_needs_paper: Necesitan hojas en blanco, tijeras, una regla y un lápiz. Nada de bebidas en la mesa.
  slide_write_sign: Si su mesa no tiene letrero, escriban uno.
  slide_practice: Uno de los cuadrados es para practicar.
  slide_ticks: Usen la regla. En papel de cualquier tamaño, las marcas dividen el borde en cuatro partes iguales.
  slide_score_sheet: >-
    **¿No hay hoja de puntos?** Háganla en otro papel: para cada una de las tres tarjetas, seis casillas y un espacio
    para los puntos.
  teach_goal: >-
    **Formen las líneas de la tarjeta.** Doblen un cuadrado nuevo por esas líneas, y por ninguna otra. El equipo
    comparte el cuadrado: planeen juntos todo lo que quieran.
  teach_marks: >-
    **El cuadrado tiene 16 marcas:** tres en cada borde y las esquinas TL, TR, BL y BR. T es arriba; B, abajo; L,
    izquierda, y R, derecha.
  teach_turning: "Pueden girar la hoja o ponerla boca abajo: las marcas conservan su nombre."
  teach_line: >-
    **Una línea une dos marcas.** Esta es T2-R2. Doblen con las marcas a la vista. Curven el papel hasta que el doblez
    pase por las dos, y solo entonces presionen.
  teach_practice: ¡Pruébenlo ahora en el cuadrado de práctica!
  teach_any_fold: Se permite cualquier doblez recto, aunque no pase por las marcas.
  teach_turns: >-
    **Seis acciones por tarjeta.** Decidan quién empieza. En el sentido del reloj, cada persona hace un doblez o pasa.
    En ambos casos, tacha una casilla y le da el cuadrado a la siguiente. Pueden parar antes.
  teach_free: "**Desdoblar no gasta acción.** Tampoco gasta acción volver a doblar por un pliegue ya hecho."
  teach_banned: No se permite dibujar líneas, doblar con ayuda de la regla, ni cortar, mojar o arrugar el cuadrado.
  teach_layers: >-
    **Doblen varias capas a la vez.** Así, una sola acción forma varias líneas. Cuidado: cada pliegue que quede suma o
    resta.
  teach_near: >-
    **¿Acierto o no?** Midan desde cada marca hasta el pliegue. Si son {tolerance} o menos, es un acierto. El pliegue
    debe ir de una marca a la otra sin interrupción.
  teach_bent: >-
    **Un pliegue quebrado también resta 1.** Basta con que toque el borde en dos lugares. Cuéntenlo una sola vez.
  teach_partial: >-
    Un pliegue que toca el borde como mucho una vez ni suma ni resta, aunque siga una línea de la tarjeta.
  teach_next: >-
    En cada tarjeta nueva, el primer turno avanza un asiento en el sentido del reloj. No hay ganador individual.
  slide_par: >-
    **El reto** es opcional: completar la tarjeta con el mínimo de acciones. No da puntos extra, y siguen teniendo
    seis acciones.
  slide_hints: >-
    **¿No les sale?** Cada una de las siguientes diapositivas revela un doblez más. Las pistas no restan puntos.
  slide_no_hints: Si prefieren resolverlo sin ayuda, no miren.
  slide_mirror: Intenten doblar primero por una línea que divida el dibujo en dos mitades simétricas.
  slide_hint:
    one: Doblen {layers} sola capa. El pliegue nuevo aparece con línea gruesa.
    other: Doblen {layers} capas a la vez. El resultado aparece con línea gruesa.
  slide_score: >-
    **Desdoblen y cuenten.** Cada una de estas líneas suma 1 si un pliegue pasa por sus dos marcas, con un margen de
    {tolerance}.
  slide_score_extras: Cada pliegue de más de borde a borde, recto o quebrado, resta 1.
  slide_score_call: ¡Anoten sus puntos y muestren su cuadrado!
  slide_answer: Solución
  slide_answer_key: Empiecen con las marcas hacia arriba. Doblen siempre hacia atrás la parte sombreada.
  answer_action: Acción {number}
  answer_free: No gasta acción
  slide_totals: Sumen los puntos de las tres tarjetas. El total es de todos. ¡Gracias por jugar!
  slide_your_team: Su equipo
  slide_totals_tables: Cada mesa dice su total. Sumen los totales de todas las mesas. ¡Gracias por jugar!

# Each under its name in the deck. You may add the cards of your own deck.
card_texts:
  Four little windows:
    name: Cuatro ventanitas
    description: Cuatro líneas dejan una ventanita en cada esquina.
  Compass rose:
    name: Rosa de los vientos
    description: Ocho rayos salen justo del centro.
  Shelves and a spine:
    name: Estantes y poste
    description: Un poste sostiene tres estantes iguales.
  Tall panes:
    name: Cristales altos
    description: Tres postes, con un travesaño en lo alto.
  Centre diamond:
    name: Rombo central
    description: Un rombo toca el centro de cada borde.
  Clipped corners:
    name: Esquinas dobladas
    description: Al doblar las cuatro esquinas queda un octágono.
  Corner fan:
    name: Abanico de esquina
    description: Cuatro varillas se abren desde la esquina superior izquierda.
  Split fan:
    name: Abanico partido
    description: Dos pares de varillas salen de esquinas opuestas.
  Crossed sails:
    name: Velas cruzadas
    description: Dos velas forman una X entre dos mástiles.
  Slanted crossbar:
    name: Tirante inclinado
    description: Un poste, dos barras y una diagonal.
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
    name: Farol de papel
    description: Un farol de tres varillas, con punta arriba y abajo.
  Icicles:
    name: Carámbanos
    description: Dos picos de hielo cuelgan del techo.
  Framed diamond:
    name: Rombo enmarcado
    description: Ocho rayos atraviesan un rombo.
  Butterfly:
    name: Mariposa
    description: Cuatro alas en punta se abren desde un cuerpo.
  Windmill:
    name: Molino de viento
    description: Cuatro aspas anchas giran sobre una cruz.
  Rock crystal:
    name: Cristal de roca
    description: Las facetas salen de la punta de arriba y de la de abajo.
  Patchwork:
    name: Colcha de colores
    description: Un rombo en el centro y un triángulo en cada esquina.
  Evening star:
    name: Lucero de la tarde
    description: Una estrella de ocho puntas toca las esquinas y los bordes.
  Harlequin:
    name: Arlequín
    description: Rombos como los de un traje de arlequín.
  Garden lattice:
    name: Celosía
    description: Diez tiras se entrelazan sobre una cruz.
  Rose window:
    name: Rosetón
    description: Dos cuadrados inclinados rodean una rueda de ocho radios.
