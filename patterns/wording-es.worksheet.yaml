# Pages for a class, and the teacher's key.
worksheet:
  by: por {author}
  name: Nombre
  date: Fecha
  version: Modelo {letter}
  table: Mesa {number}
  copy: Copia {number}
  copy_version: Copia {number}, modelo {letter}
  page: "{page} de {pages}"

  cut: "**Recorta** una hoja. Ponla en el tablero grande de un reto, entre las marcas de las esquinas."
  fold: "**Dóblala** por sus líneas, con todas las capas juntas, hasta que cubra exactamente el contorno sombreado. Haz solo los pliegues indicados. No deslices ni gires la hoja, y no te salgas del tablero."
  draw: "**Dibuja** cada pliegue en un tablero pequeño: una línea por donde doblas y una flecha hacia donde va el papel."
  example_fold: "Ejemplo: si doblas así…"
  example_draw: …dibuja esto.
  sheets: Hojas para recortar. Sirve cualquier cuadrado de papel de {side} mm de lado.

  key: Soluciones
  key_match: "**Compara los dibujos.** Cada recuadro es una respuesta correcta. Deben coincidir las líneas, su orden y el sentido de las flechas. No importa lo larga que sea una línea ni por dónde la cruce la flecha."
  key_paper: "**Comprueba con papel cualquier otro camino.** Pon una hoja en el tablero grande del reto y haz por orden los pliegues dibujados. La respuesta es correcta si el papel no se sale del tablero y cubre exactamente el contorno sin pliegues de más."
  routes:
    one: "{count} camino"
    other: "{count} caminos"
  all_shown: todos aquí
  some_shown: solo {count} aquí
