"""Questions about outlines: show, solve, nearest and census."""

from typing import Any

import click

import foldkit
from foldkit.cli import options
from foldkit.cli.dealing import mat_options, outline_options
from foldkit.cli.output import refuse_pdf_on_screen, report_pages, say_json
from foldkit.draw.papers import KIT_PAPERS
from foldkit.terminal import console
from foldkit.text.mats import LEGEND, Panel, draw
from foldkit.text.puzzles import census_text, heading, outline_text, solution_facts, steps_text
from foldkit.words import count


@click.command()
@outline_options
@options.words
@click.option("-o", "--output", type=options.PATH, metavar="FILE", help="Draw them many to a page, in this PDF.")
@options.paper(KIT_PAPERS)
@options.font
def show(words: bool, output: str | None, paper: str | None, font: str | None, **given: Any) -> None:
    """Draw the outlines in SOURCE, a batch file or a puzzle id.

    \b
    Examples:
      foldkit show out/round.json
      foldkit show --corners "c3 g3 g7"
      foldkit show gallery-6 -o out/sheet.pdf
    """
    if output is not None:
        if words:
            raise click.UsageError("--words is for the terminal. Leave out either it or --output.")
        refuse_pdf_on_screen(output)
        source = given["source"] if sum(map(bool, given.values())) == 1 else None  # so that it is not overwritten
        pages = foldkit.contact_sheet(source or foldkit.outlines(**given), output, paper=paper, font=font)
        report_pages(output, pages, chosen=paper is not None)
        return
    if paper or font:
        raise click.UsageError("--paper and --font are for a contact sheet. Leave them out, or add --output.")
    for number, claim in enumerate(foldkit.outlines(**given), 1):
        if number > 1:
            console.say()
        folds = None if claim.min_folds is None else count(claim.min_folds, "fold")
        console.say(heading(claim.mat, number, claim.outline, claim.name, claim.level, folds))
        console.say(outline_text(claim.mat, claim.outline, words, console.ink, console.width()))


@click.command()
@outline_options
@click.option("--moves", is_flag=True, help="Print bare moves, to pipe into play.")
@click.option(
    "--easiest", is_flag=True, help="Give the easiest shortest route, in place of the one that batches store."
)
@click.option("--all", "every", is_flag=True, help="List every shortest route.")
@options.words
@options.limit
@options.as_json
def solve(moves: bool, easiest: bool, every: bool, words: bool, limit: str, as_json: bool, **given: Any) -> int:
    """Show a shortest route to each outline in SOURCE: a batch file, a puzzle id or a built-in set.

    The exit status is 1 if an outline cannot be reached.

    \b
    Examples:
      foldkit solve out/round.json
      foldkit solve --corners "e3 g3 g7 e5" --all --json
      foldkit solve out/round.json --moves | foldkit play out/round.json
    """
    if moves and (as_json or every):
        raise click.UsageError(f"Give --moves or {'--json' if as_json else '--all'}, not both.")
    answers = foldkit.solve(**given, easiest=easiest, limit=limit)
    if as_json:
        mat = answers[0].paper.mat
        say_json({"sheet": mat.sheet, "mat": mat.size, "puzzles": [answer.to_json(every) for answer in answers]})
    elif moves:
        routes = [("skip",) if answer.solution is None else answer.solution for answer in answers]
        console.say("\n".join(move for route in routes for move in route))
    else:
        for number, answer in enumerate(answers, 1):
            _tell(number, answer, every, words)
        if not words and not every and any(answer.puzzle for answer in answers):
            console.say(LEGEND)
    for number, answer in enumerate(answers, 1):
        if not answer.puzzle:
            console.note(f"Puzzle {number}: {answer.reason}\nFor what can be folded: foldkit nearest {answer.id}")
    return 0 if all(answer.puzzle for answer in answers) else 1


def _tell(number: int, answer: foldkit.Answer, every: bool, words: bool) -> None:
    mat, outline, puzzle = answer.paper.mat, answer.paper.shape, answer.puzzle
    if number > 1:
        console.say()
    console.say(heading(mat, number, outline, puzzle.name if puzzle else None, solution_facts(puzzle)))
    if every:
        for route in answer.solutions():
            console.say(", ".join(route))
    elif puzzle:
        console.say(steps_text(mat, puzzle.steps, outline, words, console.ink, console.width()))


@click.command()
@outline_options
@click.option("--count", default="6", metavar="N", help="How many to list. Default: 6.")
@click.option("--folds", metavar="N", help="Search up to N folds. Default: as deep as is quick.")
@options.words
@options.limit
@options.as_json
def nearest(words: bool, as_json: bool, **asked: Any) -> None:
    """List the foldable outlines that are closest to each of yours, wherever they lie on the mat.

    \b
    Examples:
      foldkit nearest --corners "d4 e5 f4 f6 e7 d6"
      foldkit nearest v1s4m8-e3-ff-ff-3f-03 --folds 3 --count 3 --json
      foldkit nearest out/round.json --count 1
    """
    found = foldkit.nearest(**asked)
    if as_json:
        say_json(found.to_json())
        return
    for number, each in enumerate(found.puzzles, 1):
        if len(found.puzzles) > 1:
            console.say(("\n" if number > 1 else "") + f"Outline {number}: {each.asked.id}")
        _list_nearest(each, words)


def _list_nearest(found: foldkit.Nearest, words: bool) -> None:
    panels = [Panel("Yours", {"outline": found.asked.shape})]
    for number, near in enumerate(found.outlines, 1):
        if near.differs:
            likeness = f"differs by {count(near.differs, 'triangle')}"
        else:
            likeness = "your outline" if near.paper == found.asked else "your shape, moved"
        console.say(f"{number}. {near.id}: {count(near.min_folds, 'fold')}, {likeness}")
        if words:
            console.say(f"   Its corners are {near.paper.corners}.")
        panels.append(Panel(f"{number}. {count(near.min_folds, 'fold')}", {"paper": near.paper.shape}))
    if not words:
        window = found.asked.mat.box(found.asked.shape, *(near.paper.shape for near in found.outlines))
        console.say("\n" + draw(found.asked.mat, panels, console.ink, console.width(), window))
    if found.searched_folds:
        console.say(f"These take up to {count(found.searched_folds, 'fold')}; a higher --folds may find closer ones.")
    if larger := found.larger_sheet:
        console.say(f"--sheet {larger.paper.mat.sheet} folds your very shape in {larger.min_folds}: {larger.id}")


@click.command()
@mat_options
@click.option("--folds", metavar="N", help="Stop after N folds. Default: the whole game.")
@click.option("--min-area", default="0", metavar="SQUARES", help="Count no smaller outline.")
@options.limit
@options.as_json
def census(as_json: bool, **asked: Any) -> None:
    """Count the outlines that need 1, 2, 3... folds.

    An outline's twins are the ones you see when you turn the mat or look at it in a mirror.

    \b
    Examples:
      foldkit census
      foldkit census --sheet 5 --folds 4 --json
    """
    counted = foldkit.census(**asked)
    if as_json:
        say_json(counted.to_json())
    else:
        console.say(f"The {counted.mat}\n{census_text(counted.depths)}")
