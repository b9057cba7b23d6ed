"""How much foldkit takes on. docs/formats.md lists these for users."""

JSON_BYTES = 100_000_000
FONT_BYTES = 100_000_000
LOGO_BYTES = 10_000_000
LOGO_PIXELS = 25_000_000
JSON_VALUES = 6_000_000
ALIAS_VALUES = 100_000  # that all the aliases in a YAML file stand for
ALIAS_CHARACTERS = 10_000_000
KEYS = 10_000  # at the top of a file, or in one puzzle or card
NESTING = 20
LINE_LENGTH = 1_000  # of a move on stdin

PUZZLES = 150_000  # in a batch or a result
MOVES = 10_000  # in one attempt
LEVELS = 100
CARDS = 2_000
NAME_LENGTH = 60
TITLE_LENGTH = 100
DESCRIPTION_LENGTH = 160
NOTE_LENGTH = 10_000

GROUPS = 100
SPARE_SQUARES = 100
KIT_PAGES = 5_000
BOOK_PUZZLES = 30_000
VOLUMES = 1_000
CHAPTERS = 200
DAYS = 3_660  # in a calendar
NEAREST = 100

SEARCH_SHAPES = 3_000_000  # the default of --limit
