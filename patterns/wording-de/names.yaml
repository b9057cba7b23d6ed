# The galleries and their pictures. You may add your own sets, puzzles and levels.
names:
  Pictures from a 4 x 4 sheet: Bilder aus einem 4×4-Blatt
  Pictures from a 6 x 6 sheet: Bilder aus einem 6×6-Blatt
  Bowl: Schale
  House: Haus
  Stop sign: Stoppschild
  Gem: Edelstein
  Cleaver: Hackbeil
  Raindrop: Regentropfen
  Fox: Fuchs
  Sock: Socke
  Heart: Herz
  Double arrow: Doppelpfeil
  Stairs: Treppe
  Boat: Boot
  Boomerang: Bumerang
  Tick: Häkchen
  Factory: Fabrik
  Letter L: Buchstabe L
  Arrow: Pfeil
  Moon: Mond
  Telephone: Telefon
  Lightning: Blitz
  Mushroom: Pilz
  Fish: Fisch
  Tulip: Tulpe
  Letter Y: Buchstabe Y
  Shield: Schild
  Boot: Stiefel
  Egg: Ei
  Crow: Krähe
  Van: Lieferwagen
  Penguin: Pinguin
  Number 1: Ziffer 1
  Saucepan: Stieltopf
  Flying saucer: Ufo
  Car: Auto
  Cat: Katze
  Whale: Wal
  Lips: Lippen
  Bridge: Brücke
  Crown: Krone
  Bird: Vogel
  Mountains: Berge
  Candy cane: Zuckerstange
  Moustache: Schnurrbart
  Rabbit: Hase
  Duck: Ente
  High heel: Stöckelschuh
  Tree: Baum
  Cat face: Katzengesicht
  Sailing boat: Segelboot
  Loudspeaker: Lautsprecher
  Speech bubble: Sprechblase
  Mitten: Fäustling
  Horseshoe: Hufeisen
  # gallery-animals
  Pictures of animals: Tierbilder
  Seal: Robbe
  Dog: Hund
  Frog: Frosch
  Tortoise: Schildkröte
  Snail: Schnecke
  Dolphin: Delfin
  Chick: Küken
  Kiwi: Kiwi
  Worm: Wurm
  Horse: Pferd
  Shark: Hai
  Crab: Krabbe
  Giraffe: Giraffe
  Bat: Fledermaus
  Rhinoceros: Nashorn
  Elephant: Elefant
  Owl: Eule
  Bull: Stier
  Goldfish: Goldfisch
  Kitten: Kätzchen
  Swan: Schwan
  Bear: Bär
  # gallery-travel
  Pictures of things that go: Bilder von Fahrzeugen
  Canoe: Kanu
  Lorry: Lastwagen
  Paper boat: Papierschiff
  Gondola: Gondel
  Rocket: Rakete
  Submarine: U-Boot
  Steam engine: Dampflok
  Pram: Kinderwagen
  Steamboat: Dampfer
  Helicopter: Hubschrauber
  Speedboat: Schnellboot
  Aeroplane: Flugzeug
  Digger: Bagger
  Tractor: Traktor
  # gallery-home
  Pictures of things at home: Bilder aus dem Haushalt
  Wizard's hat: Zauberhut
  Pencil: Bleistift
  Shoe: Schuh
  Cup: Tasse
  Grand piano: Flügel
  Coat hanger: Kleiderbügel
  Bookmark: Lesezeichen
  Apple: Apfel
  Camera: Fotoapparat
  Tap: Wasserhahn
  Shorts: Kurze Hose
  T-shirt: T-Shirt
  Bathtub: Badewanne
  Cap: Schirmmütze
  Funnel: Trichter
  Teapot: Teekanne
  Light bulb: Glühbirne
  Bottle: Flasche
  Iron: Bügeleisen
  Magnet: Magnet
  Chair: Stuhl
  Doughnut: Donut
  Ice lolly: Eis am Stiel
  Spinning top: Kreisel
  Top hat: Zylinder
  Spoon: Löffel
  # gallery-outdoors
  Pictures of things out of doors: Bilder von draußen
  Volcano: Vulkan
  Barn: Scheune
  Cottage: Häuschen
  Igloo: Iglu
  Church: Kirche
  Cloud: Wolke
  Axe: Axt
  Tent: Zelt
  Kennel: Hundehütte
  Castle: Burg
  Sword: Schwert
  Watering can: Gießkanne
  Rainbow: Regenbogen
  Slide: Rutsche
  Flag: Fahne
  Hockey stick: Hockeyschläger
  Drill: Bohrmaschine
  Acorn: Eichel
  Umbrella: Regenschirm
  Mallet: Holzhammer
  Wave: Welle
  Spade: Spaten
  # gallery-letters
  Pictures of letters and signs: Bilder von Buchstaben und Zeichen
  Letter D: Buchstabe D
  Letter P: Buchstabe P
  Letter V: Buchstabe V
  Letter M: Buchstabe M
  Number 9: Ziffer 9
  Musical note: Musiknote
  Number 4: Ziffer 4
  Number 7: Ziffer 7
  Letter S: Buchstabe S
  Letter F: Buchstabe F
  Letter J: Buchstabe J
  Letter N: Buchstabe N
  Letter C: Buchstabe C
  Question mark: Fragezeichen
