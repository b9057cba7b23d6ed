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
  example_paper: "Ejemplo: si doblas el papel así…"
  example_draw: …dibuja esto.
  sheets: Hojas para recortar. Sirve cualquier cuadrado de papel de {side} mm de lado.

  key: Soluciones
  key_match: "**Compara los dibujos.** Cada recuadro es una solución: las mismas líneas, en el mismo orden y con las flechas en el mismo sentido. No importa el largo de la línea ni dónde la cruza la flecha."
  key_complete: "**Aquí están todas las soluciones.** Cualquier otra es incorrecta."
  key_paper: "**Si no están todas, compruébalo con papel.** Pon una hoja en el tablero grande del reto y haz por orden los pliegues dibujados. Es correcto si el papel cubre exactamente el contorno con el número de pliegues indicado. Si están todas, cualquier otra es incorrecta."
  routes:
    one: "{count} solución"
    other: "{count} soluciones"
  all_shown: todas aquí
  no_other: no hay otra
  some_shown: solo {count} aquí
  or: o
