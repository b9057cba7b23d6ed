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
