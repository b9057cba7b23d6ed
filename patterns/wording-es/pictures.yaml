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
