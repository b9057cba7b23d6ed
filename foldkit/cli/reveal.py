from dataclasses import replace
from fractions import Fraction

import click

from foldkit import limits
from foldkit.cli import console, options
from foldkit.cli.card_screen import CardScreen
from foldkit.cli.keyboard import Keyboard
from foldkit.cli.output import place, say_json
from foldkit.errors import FoldkitError
from foldkit.files.writing import check_output, write_file
from foldkit.render.text.creases import card_text, verdict_text
from foldkit.reveal.deck import Card, Deck, load_deck
from foldkit.reveal.generator import generate_deck
from foldkit.reveal.marks import parse_crease, pattern_of
from foldkit.reveal.par import solve_card
from foldkit.reveal.referee import judge
from foldkit.reveal.rules import CARDS_A_GAME, LINES_A_CARD
from foldkit.seeds import Dice, fresh_seed
from foldkit.words import clean_text, count, quoted


@click.group()
def reveal() -> None:
    """Fold & Reveal, exactly: referee, simulator, par and new decks.

    A CARD is a name in any case, or four lines in one argument.

    \b
    Examples:
      foldkit reveal show compass-rose
      foldkit reveal solve "T1-B1 T2-B2 L1-R1 TL-BR"
    """


@reveal.command()
@click.argument("cards", metavar="[CARD]...", nargs=-1)
@options.deck
def show(cards: tuple[str, ...], deck: str | None) -> None:
    """Draw cards as text, with their par.

    \b
    Examples:
      foldkit reveal show
      foldkit reveal show compass-rose "Wide zigzag"
    """
    whole = load_deck(deck)
    for number, card in enumerate((whole.choose(cards) if cards else whole).cards):
        console.say("\n" * (number > 0) + card_text(card, solve_card(card.lines).actions))


@reveal.command()
@click.argument("card")
@click.argument("creases", metavar="[CREASE]...", nargs=-1)
@click.option("--size", type=options.LENGTH, default="20cm", help="The square's side. Default: 20cm.")
@options.deck
@options.as_json
def score(card: str, creases: tuple[str, ...], size: Fraction, deck: str | None, as_json: bool) -> None:
    """Referee the creases on an opened sheet.

    A CREASE is T1-B1. Either end may be a ruler reading: an edge, @, and the millimetres from its left or top end.

    \b
    Examples:
      foldkit reveal score four-little-windows T1-B1 T3-B3 L1-R1 L3-R3 T2-B2
      foldkit reveal score tall-panes T@52-B1 L@48-R@53.5 --json
    """
    if not size:
        raise FoldkitError("a square needs a side longer than 0. Give --size as it measures, such as 20cm.")
    chosen = load_deck(deck).find(card)
    verdict = judge(chosen.lines, [parse_crease(crease, size) for crease in creases], size)
    if as_json:
        say_json({"card": chosen.name} | verdict.to_json())
    else:
        console.say(f"{chosen.name}\n{verdict_text(verdict)}")


@reveal.command()
@click.argument("cards", metavar="[CARD]...", nargs=-1)
@options.deck
@options.seed
@options.strict_moves
@options.as_json
def play(cards: tuple[str, ...], deck: str | None, seed: str | None, strict: bool, as_json: bool) -> None:
    """Play one, two or three cards on a simulated sheet, reading moves from stdin.

    With no CARD, three are dealt. The moves are fold T1-B1, fold TL onto BR, open, open all, pass and done.

    \b
    Examples:
      foldkit reveal play
      echo "fold T2-B2; fold L2-R2; fold TL-BR" | foldkit reveal play compass-rose
    """
    if deck in ("-", "/dev/stdin"):
        raise FoldkitError("reveal play reads its moves from stdin, so its deck cannot come from there. Name a file.")
    whole = load_deck(deck)
    chosen = [whole.find(card) for card in cards] or _deal(whole, seed)
    if cards and (len(chosen) > CARDS_A_GAME or len({pattern_of(card.lines) for card in chosen}) < len(chosen)):
        raise FoldkitError(f"a game is up to {CARDS_A_GAME} different cards. Name fewer.")
    keyboard = Keyboard(strict, aside=as_json)
    played = CardScreen(keyboard, quiet=as_json and not keyboard.interactive).play(chosen)
    total, best = sum(verdict.score for _, verdict in played), LINES_A_CARD * len(chosen)
    if as_json:
        rows = [
            {"card": card.name, "actions": sheet.actions} | verdict.to_json()
            for card, (sheet, verdict) in zip(chosen, played, strict=True)
        ]
        say_json({"total": total, "out_of": best, "cards": rows})
    else:
        console.say(console.ink(f"Total: {total} of {best}", "title"))


def _deal(deck: Deck, seed: str | None) -> list[Card]:
    if seed is None:
        console.note(f"Dealt from seed {quoted(seed := fresh_seed())}.")
    dice = Dice(seed, "deal")
    return sorted(deck.cards, key=lambda card: dice.roll(*pattern_of(card.lines)))[:CARDS_A_GAME]


@reveal.command()
@click.argument("card")
@click.option("--moves", is_flag=True, help="Print bare moves, to pipe into reveal play.")
@options.deck
@options.as_json
def solve(card: str, moves: bool, deck: str | None, as_json: bool) -> None:
    """Prove a card's par, and give a route that makes it.

    Par is how few actions can give four hits and not one stray crease.

    \b
    Examples:
      foldkit reveal solve compass-rose
      foldkit reveal solve tall-panes --moves | foldkit reveal play tall-panes
    """
    if moves and as_json:
        raise click.UsageError("Give --moves or --json, not both.")
    chosen = load_deck(deck).find(card)
    par = solve_card(chosen.lines)
    if as_json:
        say_json({"card": chosen.name, "par": par.actions, "solution": par.moves})
    else:
        console.say("\n".join([*par.moves, "done"] if moves else [f"# {chosen.name}: par {par.actions}", *par.moves]))


@reveal.command()
@click.option("--count", "size", type=click.IntRange(min=1), default=12, metavar="N", help="Cards. Default: 12.")
@click.option("--par", type=click.IntRange(1, LINES_A_CARD), metavar="N", help="Only cards of this par.")
@click.option("--asymmetric", is_flag=True, help="Cards with no symmetry, in place of symmetric ones.")
@click.option("--title", metavar="TEXT", help="The deck's title.")
@options.seed
@options.output("-", "deck")
def generate(size: int, par: int | None, asymmetric: bool, title: str | None, seed: str | None, output: str) -> None:
    """Make a seeded deck, ready for kit --deck.

    No card is a twin of another, or of a built-in one.

    \b
    Examples:
      foldkit reveal generate --count 12 --seed 1 -o out/deck.yaml
      foldkit reveal generate --count 3 --par 3
    """
    check_output(output)
    deck = generate_deck(size, fresh_seed() if seed is None else seed, par, asymmetric)
    if title:
        deck = replace(deck, title=clean_text(title, "the title", limits.TITLE_LENGTH))
    write_file(output, deck.to_yaml())
    if output != "-" or seed is None:
        console.note(f"Wrote {count(size, 'card')} to {place(output)}, from seed {quoted(deck.seed or '')}.")
