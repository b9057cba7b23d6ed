"""How much foldkit takes on. docs/formats.md lists these for users."""

# In any file
JSON_BYTES = 100_000_000
FONT_BYTES = 100_000_000
LOGO_BYTES = 100_000_000  # These two hold for cover art too. A phone's photo has 48 million pixels.
LOGO_PIXELS = 80_000_000
JSON_VALUES = 6_000_000
ALIAS_VALUES = 100_000  # All the aliases in a YAML file may stand for this many.
ALIAS_CHARACTERS = 10_000_000
KEYS = 10_000  # This many may stand at the top of a file, or in one puzzle or card.
NESTING = 20
LINE_LENGTH = 1_000  # A move on stdin may be this long.

# In batches, results and decks
PUZZLES = 150_000
MOVES = 10_000  # One attempt may have this many.
LEVELS = 100
CARDS = 2_000
NAME_LENGTH = 60
TITLE_LENGTH = 100
DESCRIPTION_LENGTH = 160
NOTE_LENGTH = 10_000

# In what is made
GROUPS = 100
SPARE_SQUARES = 100
KIT_PAGES = 5_000
BOOK_PUZZLES = 30_000
VOLUMES = 1_000
CHAPTERS = 200
DAYS = 3_660
NEAREST = 100

SEARCH_SHAPES = 3_000_000  # This is the default of --limit.
