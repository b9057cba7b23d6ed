# The galleries and their pictures. You may add your own sets, puzzles and levels.
names:
  Pictures from a 4 x 4 sheet: Pictures from a 4 x 4 sheet
  Pictures from a 6 x 6 sheet: Pictures from a 6 x 6 sheet
  Bowl: Bowl
  House: House
  Stop sign: Stop sign
  Gem: Gem
  Cleaver: Cleaver
  Raindrop: Raindrop
  Fox: Fox
  Sock: Sock
  Heart: Heart
  Double arrow: Double arrow
  Stairs: Stairs
  Boat: Boat
  Boomerang: Boomerang
  Tick: Tick
  Factory: Factory
  Letter L: Letter L
  Arrow: Arrow
  Moon: Moon
  Telephone: Telephone
  Lightning: Lightning
  Mushroom: Mushroom
  Fish: Fish
  Tulip: Tulip
  Letter Y: Letter Y
  Shield: Shield
  Boot: Boot
  Egg: Egg
  Crow: Crow
  Van: Van
  Penguin: Penguin
  Number 1: Number 1
  Saucepan: Saucepan
  Flying saucer: Flying saucer
  Car: Car
  Cat: Cat
  Whale: Whale
  Lips: Lips
  Bridge: Bridge
  Crown: Crown
  Bird: Bird
  Mountains: Mountains
  Candy cane: Candy cane
  Moustache: Moustache
  Rabbit: Rabbit
  Duck: Duck
  High heel: High heel
  Tree: Tree
  Cat face: Cat face
  Sailing boat: Sailing boat
  Loudspeaker: Loudspeaker
  Speech bubble: Speech bubble
  Mitten: Mitten
  Horseshoe: Horseshoe
