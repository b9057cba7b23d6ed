from typing import Any

import click

import foldkit
from foldkit.api.reveal import deck_files
from foldkit.cli import options
from foldkit.cli.options import deck_option, lang_option, tolerance_option
from foldkit.cli.output import place, say_json
from foldkit.errors import FoldkitError
from foldkit.files.writing import is_stdout
from foldkit.terminal import console
from foldkit.terminal.card_screen import CardScreen
from foldkit.terminal.keyboard import Keyboard
from foldkit.text.creases import card_text
from foldkit.words import count, quoted


@click.group()
def reveal() -> None:
    """Fold & Reveal, exactly: referee, simulator, par, new decks and the kit's wording.

    A CARD is a name in any case, or its lines in one argument: four, or for an expert card 7 to 12.

    \b
    Examples:
      foldkit reveal show compass-rose
      foldkit reveal solve "T1-B1 T2-B2 L1-R1 TL-BR"
    """


@reveal.command()
@click.argument("cards", metavar="[CARD]...", nargs=-1)
@deck_option
def show(cards: tuple[str, ...], deck: tuple[str, ...]) -> None:
    """Draw cards as text, with their par.

    \b
    Examples:
      foldkit reveal show
      foldkit reveal show compass-rose "Wide zigzag"
      foldkit reveal show --deck expert
    """
    console.say("\n\n".join(card_text(card, proved=True) for card in foldkit.with_pars(deck, cards)))


@reveal.command()
@click.argument("card")
@click.argument("creases", metavar="[CREASE]...", nargs=-1)
@click.option("--size", metavar="LENGTH", help="The square's side. Default: 20cm.")
@tolerance_option
@deck_option
@options.as_json
def score(as_json: bool, **asked: Any) -> None:
    """Referee the creases on an opened sheet.

    A CREASE is T1-B1. Either end may be a ruler reading: an edge, @, and the millimetres from its left or top end.

    \b
    Examples:
      foldkit reveal score four-little-windows T1-B1 T3-B3 L1-R1 L3-R3 T2-B2
      foldkit reveal score tall-panes T@52-B1 L@48-R@53.5 --json
      foldkit reveal score tall-panes T@54-B1 --tolerance 5mm
    """
    verdict = foldkit.referee(**asked)
    if as_json:
        say_json(verdict.to_json())
    else:
        console.say(f"{verdict.card.name}\n{verdict}")


@reveal.command()
@click.argument("cards", metavar="[CARD]...", nargs=-1)
@deck_option
@options.seed
@tolerance_option
@options.strict_moves
@options.as_json
def play(strict: bool, as_json: bool, **asked: Any) -> None:
    """Play one, two or three cards on a simulated sheet, reading moves from stdin.

    With no CARD, three are dealt. The moves are T1-B1, TL onto BR (each with or without fold),
    open, open all, pass and done. If you are stuck, type hint or solution.

    \b
    Examples:
      foldkit reveal play
      echo "fold T2-B2; fold L2-R2; fold TL-BR" | foldkit reveal play compass-rose
    """
    if {"-", "/dev/stdin"} & set(deck_files(asked["deck"])):
        raise FoldkitError("reveal play reads its moves from stdin, so its deck cannot come from there. Name a file.")
    game = foldkit.play_cards(**asked)
    if asked["seed"] is None and game.seed is not None:
        console.note(f"Dealt from seed {quoted(game.seed)}.")
    keyboard = Keyboard(strict, aside=as_json)
    CardScreen(game, keyboard, quiet=as_json and not keyboard.interactive).play()
    if as_json:
        say_json(game.to_json())
    else:
        console.say(console.ink(f"Total: {game.total} of {game.out_of}", "title"))


@reveal.command()
@click.argument("card")
@click.option("--moves", is_flag=True, help="Print bare moves, to pipe into reveal play.")
@click.option(
    "--fold", type=options.PATH, metavar="FILE", help="Write the route's crease pattern, in FOLD; - is stdout."
)
@deck_option
@options.as_json
def solve(card: str, moves: bool, fold: str | None, deck: tuple[str, ...], as_json: bool) -> None:
    """Prove a card's par, and draw a route that makes it and that hands can follow.

    Par is how few actions can hit every line and leave not one stray crease.

    \b
    Examples:
      foldkit reveal solve compass-rose
      foldkit reveal solve tall-panes --moves | foldkit reveal play tall-panes
      foldkit reveal solve compass-rose --fold out/rose.fold
    """
    if moves and as_json:
        raise click.UsageError("Give --moves or --json, not both.")
    only_pattern = fold is not None and is_stdout(fold)
    if only_pattern and (moves or as_json):
        raise click.UsageError("With --fold -, the crease pattern is all of stdout. Name a file.")
    solution = foldkit.solve_card(card, deck=deck, fold=fold)
    if as_json:
        say_json(solution.to_json())
    elif moves:
        console.say("\n".join([*solution.moves, "done"]))
    elif not only_pattern:
        console.say(str(solution))
    if fold is not None:
        console.note(f"Wrote the crease pattern to {place(fold)}.")


@reveal.command()
@click.option("--count", default="12", metavar="N", help="Cards. Default: 12.")
@click.option("--par", metavar="N", help="Only cards of this par.")
@click.option("--asymmetric", is_flag=True, help="Cards with no symmetry, in place of symmetric ones.")
@click.option("--expert", is_flag=True, help="Cards of 7 to 12 lines, which must be folded through layers.")
@click.option("--title", metavar="TEXT", help="The deck's title.")
@options.seed
@options.output("-", "deck")
def generate(output: str, **asked: Any) -> None:
    """Make a seeded deck, ready for kit --deck.

    No card is a twin of another, or of a built-in one.

    \b
    Examples:
      foldkit reveal generate --count 12 --seed 1 -o out/deck.yaml
      foldkit reveal generate --count 3 --par 3
      foldkit reveal generate --expert --count 3 --seed 1
    """
    deck = foldkit.generate_deck(**asked, output=output)
    if output != "-" or asked["seed"] is None:
        console.note(f"Wrote {count(len(deck), 'card')} to {place(output)}, from seed {quoted(deck.seed or '')}.")


@reveal.command()
@lang_option
@options.output("-", "wording")
def wording(lang: str | None, output: str) -> None:
    """Write every word of the kit, as a file to change and give to kit --wording.

    Translate it, or make it simpler for children. Whatever you delete from it stays as it is.

    \b
    Examples:
      foldkit reveal wording -o out/wording.yaml
      foldkit kit --wording out/wording.yaml
    """
    foldkit.write_wording(output, lang=lang, part="kit")
    if not is_stdout(output):
        console.note(f"Wrote {output}. Change it, and then give it to foldkit kit --wording.")
