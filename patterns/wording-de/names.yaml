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
