# Words for the names and descriptions of generated cards. Any change here changes what users' seeds give.
adjectives: >-
  Amber Arctic Autumn Bright Bronze Calm Cedar Coastal Copper Coral Crystal Desert Distant Drifting Dusky
  Evening Festive Frosted Garden Gentle Golden Harbour Harvest Hidden Indigo Island Ivory Jade Lucky Maple
  Meadow Midnight Misty Morning Mountain Northern Painted Quiet River Royal Scarlet Secret Silver Spring
  Summer Sunlit Velvet Winter
nouns: # for a card of four lines, by its kind
  fan: fan rays beams plume spray feather searchlights comet
  star: star spark pinwheel windmill firework thistle snowflake asterisk
  path: zigzag trail lightning ribbon ridge peaks switchback pennant
  weave: lattice trellis weave basket net braid knot tangle
  lanes: lanes stripes furrows ripples streams terraces reeds rafters
  frame: gate kite tent bridge lantern easel pavilion tower
numbers: [no, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
how_many: { 1: Great, 2: Twin, 3: Three, 4: Four } # for an expert card that has only one kind of figure

symmetries: # a card is told by the first whose turns and mirrors it has
  alike from every side: [quarter turn]
  mirrored both ways: [left to right, top to bottom]
  mirrored in both diagonals: [falling diagonal, rising diagonal]
  mirrored sideways: [left to right]
  mirrored top to bottom: [top to bottom]
  mirrored in TL-BR: [falling diagonal]
  mirrored in TR-BL: [rising diagonal]
  the same upside down: [half turn]

# The figures in expert cards. The nouns, which each take an s, name a card in which it is the main figure.
# The adjectives are for one in which it is not.
motifs:
  a diamond: { many: diamonds, nouns: diamond gem jewel lozenge, adjectives: Jewelled Faceted }
  a kite: { many: kites, nouns: kite spearhead shield, adjectives: Flying Soaring }
  an hourglass: { many: hourglasses, nouns: bobbin bow spindle, adjectives: Pinched Twisted }
  a zigzag: { many: zigzags, nouns: zigzag crown sawblade, adjectives: Jagged Toothed }
  a grid: { many: grids, nouns: grid trellis lattice, adjectives: Caged Chequered }
  a fan: { many: fans, nouns: fan sunrise searchlight plume fountain shell, adjectives: Fanned Radiant }
  a star: { many: stars, nouns: star spark snowflake wheel, adjectives: Starry Sparkling }
  a triangle: { many: triangles, nouns: tent sail pyramid, adjectives: Gabled Peaked }
  a cross: { many: crosses, nouns: window compass casement, adjectives: Quartered Centred }
  an X: { many: Xs, nouns: saltire trestle, adjectives: Crossed Laced }
  a chevron: { many: chevrons, nouns: chevron arrow wing, adjectives: Winged Barbed }
  a clipped corner: { many: clipped corners, nouns: bevel, adjectives: Bevelled Framed }
  a post: { many: posts, nouns: pillar mast, adjectives: Pillared Upright }
  a rail: { many: rails, nouns: rail rung, adjectives: Barred Belted }
  a slant: { many: slants, nouns: rafter brace, adjectives: Braced Woven }
