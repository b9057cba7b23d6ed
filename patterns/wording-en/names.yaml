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
  # gallery-animals
  Pictures of animals: Pictures of animals
  Seal: Seal
  Dog: Dog
  Frog: Frog
  Tortoise: Tortoise
  Snail: Snail
  Dolphin: Dolphin
  Chick: Chick
  Kiwi: Kiwi
  Worm: Worm
  Horse: Horse
  Shark: Shark
  Crab: Crab
  Giraffe: Giraffe
  Bat: Bat
  Rhinoceros: Rhinoceros
  Elephant: Elephant
  Owl: Owl
  Bull: Bull
  Goldfish: Goldfish
  Kitten: Kitten
  Swan: Swan
  Bear: Bear
  # gallery-travel
  Pictures of things that go: Pictures of things that go
  Canoe: Canoe
  Lorry: Lorry
  Paper boat: Paper boat
  Gondola: Gondola
  Rocket: Rocket
  Submarine: Submarine
  Steam engine: Steam engine
  Pram: Pram
  Steamboat: Steamboat
  Helicopter: Helicopter
  Speedboat: Speedboat
  Aeroplane: Aeroplane
  Digger: Digger
  Tractor: Tractor
  # gallery-home
  Pictures of things at home: Pictures of things at home
  Wizard's hat: Wizard's hat
  Pencil: Pencil
  Shoe: Shoe
  Cup: Cup
  Grand piano: Grand piano
  Coat hanger: Coat hanger
  Bookmark: Bookmark
  Apple: Apple
  Camera: Camera
  Tap: Tap
  Shorts: Shorts
  T-shirt: T-shirt
  Bathtub: Bathtub
  Cap: Cap
  Funnel: Funnel
  Teapot: Teapot
  Light bulb: Light bulb
  Bottle: Bottle
  Iron: Iron
  Magnet: Magnet
  Chair: Chair
  Doughnut: Doughnut
  Ice lolly: Ice lolly
  Spinning top: Spinning top
  Top hat: Top hat
  Spoon: Spoon
  # gallery-outdoors
  Pictures of things out of doors: Pictures of things out of doors
  Volcano: Volcano
  Barn: Barn
  Cottage: Cottage
  Igloo: Igloo
  Church: Church
  Cloud: Cloud
  Axe: Axe
  Tent: Tent
  Kennel: Kennel
  Castle: Castle
  Sword: Sword
  Watering can: Watering can
  Rainbow: Rainbow
  Slide: Slide
  Flag: Flag
  Hockey stick: Hockey stick
  Drill: Drill
  Acorn: Acorn
  Umbrella: Umbrella
  Mallet: Mallet
  Wave: Wave
  Spade: Spade
  # gallery-letters
  Pictures of letters and signs: Pictures of letters and signs
  Letter D: Letter D
  Letter P: Letter P
  Letter V: Letter V
  Letter M: Letter M
  Number 9: Number 9
  Musical note: Musical note
  Number 4: Number 4
  Number 7: Number 7
  Letter S: Letter S
  Letter F: Letter F
  Letter J: Letter J
  Letter N: Letter N
  Letter C: Letter C
  Question mark: Question mark
