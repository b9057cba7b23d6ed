"""The `reveal` commands."""

from typing import Any

import click

import foldkit
from foldkit.cli.flags import flags
from foldkit.cli.output import place, say_json
from foldkit.errors import FoldkitError
from foldkit.files.writing import is_stdout
from foldkit.options.reveal import DeckOptions, GenerateDeckOptions, PlayOptions, ScoreOptions, SolveOptions
from foldkit.terminal import console
from foldkit.terminal.card_screen import CardScreen
from foldkit.terminal.keyboard import Keyboard
from foldkit.text.creases import card_text
from foldkit.words import count, quoted


@click.group()
def reveal() -> None:
    """Show, score, play, solve and make the cards of Fold & Reveal.

    A CARD is a card's name in any case, or its lines in one argument. A card has four lines, or 7 to 12 if it is an
    expert card.

    \b
    Examples:
      foldkit reveal show compass-rose
      foldkit reveal solve "T1-B1 T2-B2 L1-R1 TL-BR"
    """


@reveal.command()
@click.argument("cards", metavar="[CARD]...", nargs=-1)
@flags(DeckOptions)
def show(cards: tuple[str, ...], deck: tuple[str, ...]) -> None:
    """Draw cards as text, with their par.

    Par is the fewest actions that crease all of a card's lines and nothing else.

    \b
    Examples:
      foldkit reveal show
      foldkit reveal show compass-rose "Wide zigzag"
      foldkit reveal show --deck expert
    """
    texts = [card_text(card, proved=True) for card in foldkit.with_pars(deck, cards)]
    console.say("\n\n".join(texts))


@reveal.command()
@click.argument("card")
@click.argument("creases", metavar="[CREASE]...", nargs=-1)
@flags(ScoreOptions)
def score(json: bool, **options: Any) -> None:
    """Referee the creases on an opened sheet.

    A CREASE is given by its two ends, such as T1-B1. An end that misses its mark is a ruler reading, such as T@52. That
    is an edge, @, and the millimetres from that edge's left or top end.

    Give only the creases that run straight from edge to edge. For each bent crease that touches the edge in two places
    or more, take a point off the score yourself.

    \b
    Examples:
      foldkit reveal score four-little-windows T1-B1 T3-B3 L1-R1 L3-R3 T2-B2
      foldkit reveal score tall-panes T@52-B1 L@48-R@53.5 --json
      foldkit reveal score tall-panes T@54-B1 --tolerance 5mm
    """
    verdict = foldkit.referee(**options)
    if json:
        say_json(verdict.to_json())
    else:
        console.say(f"{verdict.card.name}\n{verdict}")


@reveal.command(short_help="Play cards on a simulated sheet.")
@click.argument("cards", metavar="[CARD]...", nargs=-1)
@flags(PlayOptions)
def play(strict: bool, json: bool, **options: Any) -> None:
    """Play one, two or three cards on a simulated sheet, reading moves from stdin.

    With no CARD, three are dealt. The moves are T1-B1, TL onto BR (each with or without fold),
    open, open all, pass and done. If you are stuck, type hint or solution.

    \b
    Examples:
      foldkit reveal play
      echo "fold T2-B2; fold L2-R2; fold TL-BR" | foldkit reveal play compass-rose
    """
    if {"-", "/dev/stdin"} & set(options["deck"]):
        raise FoldkitError("reveal play reads its moves from stdin, so its deck cannot come from there. Name a file.")
    game = foldkit.play_cards(**options)
    if options["seed"] is None and game.seed is not None:
        console.note(f"Dealt from seed {quoted(game.seed)}.")
    keyboard = Keyboard(strict, aside=json)
    quiet = json and not keyboard.interactive
    CardScreen(game, keyboard, quiet).play()
    if json:
        say_json(game.to_json())
    else:
        console.say(console.ink(f"Total: {game.total} of {game.out_of}", "title"))


@reveal.command(short_help="Show how to fold a card in the fewest actions.")
@click.argument("card")
@flags(SolveOptions)
def solve(card: str, moves: bool, fold: str | None, deck: tuple[str, ...], json: bool) -> None:
    """Prove a card's par, and draw a route that makes it and that hands can follow.

    Par is the fewest actions that crease all of a card's lines and nothing else.

    \b
    Examples:
      foldkit reveal solve compass-rose
      foldkit reveal solve tall-panes --moves | foldkit reveal play tall-panes
      foldkit reveal solve compass-rose --fold out/rose.fold
    """
    if moves and json:
        raise click.UsageError("Give --moves or --json, not both.")
    only_pattern = fold is not None and is_stdout(fold)
    if only_pattern and (moves or json):
        raise click.UsageError("With --fold -, the crease pattern is all of stdout. Name a file.")
    solution = foldkit.solve_card(card, deck=deck, fold=fold)
    if json:
        say_json(solution.to_json())
    elif moves:
        console.say("\n".join([*solution.moves, "done"]))
    elif not only_pattern:
        console.say(str(solution))
    if fold is not None:
        console.note(f"Wrote the crease pattern to {place(fold)}.")


@reveal.command()
@flags(GenerateDeckOptions)
def generate(output: str, **options: Any) -> None:
    """Make a seeded deck, ready for kit --deck.

    No card is the same as another or as a built-in one, even when it is turned or mirrored.

    \b
    Examples:
      foldkit reveal generate --count 12 --seed 1 -o out/deck.yaml
      foldkit reveal generate --count 3 --par 3
      foldkit reveal generate --expert --count 3 --seed 1
    """
    deck = foldkit.generate_deck(**options, output=output)
    if output != "-" or options["seed"] is None:
        console.note(f"Wrote {count(len(deck), 'card')} to {place(output)}, from seed {quoted(deck.seed or '')}.")
