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
  published_by: Publicado por {imprint}.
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
  picture_key: La línea gruesa es el borde del papel, y el pliegue va a trazos. La flecha indica qué parte se mueve, y la línea de puntos, dónde cae. Una diagonal se puede nombrar por cualquiera de sus cruces; un punto grueso marca el elegido.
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
  hints_intro: Las pistas tienen su propia numeración y están barajadas, así que las de al lado no desvelan nada. Busca el número de pista que figura en tu reto.
  nudge_heading: Un empujoncito
  nudge_note: Cada empujoncito empieza por la parte que se dobla primero, sin decir de qué lado. Las esquinas se miden en casillas, por el borde de la hoja. Los bordes exteriores son los del contorno.
  start_half_straight: Dobla por la mitad, borde con borde.
  start_half_diagonal: Dobla por la mitad, en diagonal.
  start_strip:
    one: Dobla una franja de {count} casilla de ancho.
    other: Dobla una franja de {count} casillas de ancho.
  start_corner:
    one: Dobla una esquina de {count} casilla de lado.
    other: Dobla una esquina de {count} casillas de lado.
  start_all_but_corner: Dobla todo salvo una esquina de lado {count}.
  trick_trim: Sigue siempre los bordes del contorno.
  trick_trim_later: Luego sigue los bordes del contorno.
  trick_overhang: La {number}.ª solapa sobresale del papel.
  trick_hidden: El pliegue {number} no sigue un borde exterior.
  trick_detour: El pliegue {number} destapa algo del sombreado.
  push_heading: Un buen empujón
  push: ¿Sigue sin salirte? Este primer pliegue lleva a la solución.
  push_notation: Se indica el lado que se mueve y luego la línea del pliegue o un cruce de su diagonal.
  answers_note: Cada solución muestra un camino mínimo. Si hay otros, valen igual. Cada dibujo muestra el papel justo antes de un pliegue.
  outline_key: El sombreado es siempre el contorno del reto. Si la figura final no se dibuja aparte, el contorno aparece en el dibujo del último pliegue.
  step: "{number}. {move}"
  matched: Conseguido
  only_route: el único camino mínimo
  only_route_briefly: el único camino
  routes: uno de {count} caminos mínimos
  routes_briefly: uno de {count} caminos

  # The mat and the sheets
  mat_use: Pon una hoja de {side} × {side} entre las marcas de esquina y dóblala aquí. Para tener el tablero junto al reto, recórtalo o fotocópialo a tamaño real.
  sheets_use: Recorta una hoja de {side} × {side} para el tablero de la página {page}, o fotocopia esta página a tamaño real. También sirve cualquier cuadrado de papel de {length} mm de lado. El papel fino se dobla mejor.

  # The cover
  large_print: Letra grande
  challenge:
    one: ¿Lo consigues con {count} pliegue?
    other: ¿Lo consigues con {count} pliegues?
  blurb: Un cuadrado de papel, un contorno y unos pocos pliegues para llegar a él. Parece fácil, hasta que la única forma de avanzar es doblar primero hacia donde no toca.
  with_hints: Pistas y soluciones dibujadas pliegue a pliegue
  only_answers: Soluciones pliegue a pliegue
  with_sheets: Un tablero grande y hojas para recortar y plegar

  # What "straight" and 'straight' quotation marks become in an author's own text
  quoted: "«{text}»"
  quoted_within: "“{text}”"

  # Never printed: lists of words that say where a title may break into lines
  break_before: a al con de del en para por sin y e o u &
  keep_with_next: el la los las un una unos unas tu tus mi mis nuestro nuestra
  keep_with_number: libro n.º parte tomo vol. volumen
