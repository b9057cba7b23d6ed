# The galleries and their pictures. You may add your own sets, puzzles and levels.
names:
  Pictures from a 4 x 4 sheet: Figures avec une feuille de 4 × 4
  Pictures from a 6 x 6 sheet: Figures avec une feuille de 6 × 6
  Bowl: Bol
  House: Maison
  Stop sign: Panneau stop
  Gem: Diamant
  Cleaver: Couperet
  Raindrop: Goutte de pluie
  Fox: Renard
  Sock: Chaussette
  Heart: Cœur
  Double arrow: Double flèche
  Stairs: Escalier
  Boat: Bateau
  Boomerang: Boomerang
  Tick: Coche
  Factory: Usine
  Letter L: Lettre L
  Arrow: Flèche
  Moon: Lune
  Telephone: Téléphone
  Lightning: Éclair
  Mushroom: Champignon
  Fish: Poisson
  Tulip: Tulipe
  Letter Y: Lettre Y
  Shield: Bouclier
  Boot: Botte
  Egg: Œuf
  Crow: Corbeau
  Van: Camionnette
  Penguin: Manchot
  Number 1: Chiffre 1
  Saucepan: Casserole
  Flying saucer: Soucoupe volante
  Car: Voiture
  Cat: Chat
  Whale: Baleine
  Lips: Lèvres
  Bridge: Pont
  Crown: Couronne
  Bird: Oiseau
  Mountains: Montagnes
  Candy cane: Sucre d’orge
  Moustache: Moustache
  Rabbit: Lapin
  Duck: Canard
  High heel: Escarpin
  Tree: Arbre
  Cat face: Tête de chat
  Sailing boat: Voilier
  Loudspeaker: Haut-parleur
  Speech bubble: Bulle
  Mitten: Moufle
  Horseshoe: Fer à cheval
  # gallery-animals
  Pictures of animals: Figures d’animaux
  Seal: Phoque
  Dog: Chien
  Frog: Grenouille
  Tortoise: Tortue
  Snail: Escargot
  Dolphin: Dauphin
  Chick: Poussin
  Kiwi: Kiwi
  Worm: Ver de terre
  Horse: Cheval
  Shark: Requin
  Crab: Crabe
  Giraffe: Girafe
  Bat: Chauve-souris
  Rhinoceros: Rhinocéros
  Elephant: Éléphant
  Owl: Hibou
  Bull: Taureau
  Goldfish: Poisson rouge
  Kitten: Chaton
  Swan: Cygne
  Bear: Ours
  # gallery-travel
  Pictures of things that go: Figures de véhicules
  Canoe: Canoë
  Lorry: Camion
  Paper boat: Bateau en papier
  Gondola: Gondole
  Rocket: Fusée
  Submarine: Sous-marin
  Steam engine: Locomotive
  Pram: Landau
  Steamboat: Bateau à vapeur
  Helicopter: Hélicoptère
  Speedboat: Hors-bord
  Aeroplane: Avion
  Digger: Pelleteuse
  Tractor: Tracteur
  # gallery-home
  Pictures of things at home: Figures d’objets de la maison
  Wizard's hat: Chapeau de sorcier
  Pencil: Crayon
  Shoe: Chaussure
  Cup: Tasse
  Grand piano: Piano à queue
  Coat hanger: Cintre
  Bookmark: Marque-page
  Apple: Pomme
  Camera: Appareil photo
  Tap: Robinet
  Shorts: Short
  T-shirt: Tee-shirt
  Bathtub: Baignoire
  Cap: Casquette
  Funnel: Entonnoir
  Teapot: Théière
  Light bulb: Ampoule
  Bottle: Bouteille
  Iron: Fer à repasser
  Magnet: Aimant
  Chair: Chaise
  Doughnut: Donut
  Ice lolly: Bâtonnet glacé
  Spinning top: Toupie
  Top hat: Haut-de-forme
  Spoon: Cuillère
  # gallery-outdoors
  Pictures of things out of doors: Figures de plein air
  Volcano: Volcan
  Barn: Grange
  Cottage: Maisonnette
  Igloo: Igloo
  Church: Église
  Cloud: Nuage
  Axe: Hache
  Tent: Tente
  Kennel: Niche
  Castle: Château fort
  Sword: Épée
  Watering can: Arrosoir
  Rainbow: Arc-en-ciel
  Slide: Toboggan
  Flag: Drapeau
  Hockey stick: Crosse de hockey
  Drill: Perceuse
  Acorn: Gland
  Umbrella: Parapluie
  Mallet: Maillet
  Wave: Vague
  Spade: Bêche
  # gallery-letters
  Pictures of letters and signs: Figures de lettres et de signes
  Letter D: Lettre D
  Letter P: Lettre P
  Letter V: Lettre V
  Letter M: Lettre M
  Number 9: Chiffre 9
  Musical note: Note de musique
  Number 4: Chiffre 4
  Number 7: Chiffre 7
  Letter S: Lettre S
  Letter F: Lettre F
  Letter J: Lettre J
  Letter N: Lettre N
  Letter C: Lettre C
  Question mark: Point d’interrogation
