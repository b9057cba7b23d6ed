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
