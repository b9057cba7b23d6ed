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
  # gallery-animals
  Pictures of animals: Figuras de animales
  Seal: Foca
  Dog: Perro
  Frog: Rana
  Tortoise: Tortuga
  Snail: Caracol
  Dolphin: Delfín
  Chick: Pollito
  Kiwi: Kiwi
  Worm: Gusano
  Horse: Caballo
  Shark: Tiburón
  Crab: Cangrejo
  Giraffe: Jirafa
  Bat: Murciélago
  Rhinoceros: Rinoceronte
  Elephant: Elefante
  Owl: Búho
  Bull: Toro
  Goldfish: Pez de colores
  Kitten: Gatito
  Swan: Cisne
  Bear: Oso
  # gallery-travel
  Pictures of things that go: Figuras de vehículos
  Canoe: Canoa
  Lorry: Camión
  Paper boat: Barco de papel
  Gondola: Góndola
  Rocket: Cohete
  Submarine: Submarino
  Steam engine: Locomotora
  Pram: Cochecito
  Steamboat: Barco de vapor
  Helicopter: Helicóptero
  Speedboat: Lancha
  Aeroplane: Avión
  Digger: Excavadora
  Tractor: Tractor
  # gallery-home
  Pictures of things at home: Figuras de objetos de casa
  Wizard's hat: Sombrero de mago
  Pencil: Lápiz
  Shoe: Zapato
  Cup: Taza
  Grand piano: Piano de cola
  Coat hanger: Percha
  Bookmark: Marcapáginas
  Apple: Manzana
  Camera: Cámara
  Tap: Grifo
  Shorts: Pantalón corto
  T-shirt: Camiseta
  Bathtub: Bañera
  Cap: Gorra
  Funnel: Embudo
  Teapot: Tetera
  Light bulb: Bombilla
  Bottle: Botella
  Iron: Plancha
  Magnet: Imán
  Chair: Silla
  Doughnut: Rosquilla
  Ice lolly: Polo de helado
  Spinning top: Peonza
  Top hat: Sombrero de copa
  Spoon: Cuchara
  # gallery-outdoors
  Pictures of things out of doors: Figuras del aire libre
  Volcano: Volcán
  Barn: Granero
  Cottage: Casita
  Igloo: Iglú
  Church: Iglesia
  Cloud: Nube
  Axe: Hacha
  Tent: Tienda de campaña
  Kennel: Caseta de perro
  Castle: Castillo
  Sword: Espada
  Watering can: Regadera
  Rainbow: Arcoíris
  Slide: Tobogán
  Flag: Bandera
  Hockey stick: Palo de hockey
  Drill: Taladro
  Acorn: Bellota
  Umbrella: Paraguas
  Mallet: Mazo
  Wave: Ola
  Spade: Pala
  # gallery-letters
  Pictures of letters and signs: Figuras de letras y signos
  Letter D: Letra D
  Letter P: Letra P
  Letter V: Letra V
  Letter M: Letra M
  Number 9: Número 9
  Musical note: Nota musical
  Number 4: Número 4
  Number 7: Número 7
  Letter S: Letra S
  Letter F: Letra F
  Letter J: Letra J
  Letter N: Letra N
  Letter C: Letra C
  Question mark: Signo de interrogación
