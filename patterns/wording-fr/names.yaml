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
