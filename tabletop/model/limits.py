"""What bounds the work that content can ask for. docs/language.md states each."""

MAX_SEATS = 8
MAX_THINGS = 5000
MAX_PLACES = 2000
MAX_COUNTERS = 60  # with marks
MAX_NUMBER = 1_000_000_000  # in a counter, either way
MAX_MOVES = 20_000  # legal at one time
MAX_DECISIONS = 5000  # in a game of the lab
MAX_PHRASE_PARTS = 600  # with the game's own words written out
MAX_STEPS = 20_000  # in a game, with its routines written out
MAX_STEPS_IN_A_ROW = 150
MAX_NESTING = 8  # of steps in steps
MAX_PICKS = 4  # of one action
MAX_WORK = 2_000_000  # in one move, in things looked at
STEP_WORK = 200  # what a round of a loop, a turn or a trigger counts for
