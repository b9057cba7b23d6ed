"""The commands that ask about outlines: `show`, `solve`, `nearest` and `census`."""

from typing import Any

import click

import foldkit
from foldkit.api.mistaken_source import pointing_elsewhere
from foldkit.cli.flags import PATH, flags
from foldkit.cli.output import refuse_pdf_on_screen, report_pages, say_json
from foldkit.options.outlines import CensusOptions, NearestOptions, ShowOptions, SolveOptions
from foldkit.terminal import console
from foldkit.text.mats import LEGEND, Panel, draw
from foldkit.text.puzzles import census_text, heading, outline_text, solution_facts, steps_text
from foldkit.words import count


@click.command()
@click.argument("source", required=False, type=PATH)
@flags(ShowOptions)
def show(
    source: str | None, words: bool, output: str | None, paper: str | None, font: str | None, **outline: Any
) -> None:
    """Draw the outlines of puzzles, in the terminal or many to a page in a PDF.

    SOURCE is a batch file, a puzzle's id, a built edition, or a built-in set such as gallery-4.

    \b
    Examples:
      foldkit show out/round.json
      foldkit show --corners "c3 g3 g7"
      foldkit show gallery-6 -o out/sheet.pdf
    """
    if output is None:
        if paper or font:
            raise click.UsageError("--paper and --font are for a PDF. Leave them out, or add --output.")
        with pointing_elsewhere("show", source):
            claims = foldkit.outlines(source, **outline)
        _say_outlines(claims, words)
        return
    if words:
        raise click.UsageError("--words is for the terminal. Leave out either it or --output.")
    refuse_pdf_on_screen(output)
    # A source goes by its name, so that the sheet knows an edition's chapters and never overwrites its own input.
    drawn = source if source and not any(outline.values()) else foldkit.outlines(source, **outline)
    printed = foldkit.contact_sheet(drawn, output, paper=paper, font=font)
    report_pages(output, printed, chosen=paper is not None)


def _say_outlines(claims: "foldkit.Batch[foldkit.Claim]", words: bool) -> None:
    for number, claim in enumerate(claims, 1):
        if number > 1:
            console.say()
        folds = None if claim.min_folds is None else count(claim.min_folds, "fold")
        console.say(heading(claim.mat, number, claim.outline, claim.name, claim.level, folds))
        console.say(outline_text(claim.mat, claim.outline, words, console.ink, console.width()))


@click.command()
@click.argument("source", required=False, type=PATH)
@flags(SolveOptions)
def solve(source: str | None, moves: bool, words: bool, json: bool, **options: Any) -> int:
    """Show how to make each outline in the fewest folds.

    SOURCE is a batch file, a puzzle's id, a built edition, or a built-in set such as gallery-4. The exit status is 1
    if an outline cannot be folded at all.

    \b
    Examples:
      foldkit solve out/round.json
      foldkit solve --corners "e3 g3 g7 e5" --all --json
      foldkit solve out/round.json --moves | foldkit play out/round.json
    """
    every_route = options.pop("all")
    if moves and (json or every_route):
        raise click.UsageError(f"Give --moves or {'--json' if json else '--all'}, not both.")
    with pointing_elsewhere("solve", source):
        answers = foldkit.solve(source, **options)
    if json:
        mat = answers[0].paper.mat
        puzzles = [answer.to_json(every_route) for answer in answers]
        say_json({"sheet": mat.sheet, "mat": mat.size, "puzzles": puzzles})
    elif moves:
        _say_moves(answers)
    else:
        _say_answers(answers, every_route, words)
    status = 0
    for number, answer in enumerate(answers, 1):
        if not answer.puzzle:
            console.note(f"Puzzle {number}: {answer.reason}\nFor what can be folded: foldkit nearest {answer.id}")
            status = 1
    return status


def _say_moves(answers: "list[foldkit.Answer]") -> None:
    moves: list[str] = []
    for answer in answers:
        moves += ["skip"] if answer.solution is None else answer.solution
    console.say("\n".join(moves))


def _say_answers(answers: "list[foldkit.Answer]", every_route: bool, words: bool) -> None:
    for number, answer in enumerate(answers, 1):
        paper = answer.paper
        puzzle = answer.puzzle
        name = puzzle.name if puzzle else None
        if number > 1:
            console.say()
        console.say(heading(paper.mat, number, paper.shape, name, solution_facts(puzzle)))
        if every_route:
            for route in answer.solutions():
                console.say(", ".join(route))
        elif puzzle:
            console.say(steps_text(paper.mat, puzzle.steps, paper.shape, words, console.ink, console.width()))
    has_drawings = not words and not every_route and any(answer.puzzle for answer in answers)
    if has_drawings:
        console.say(LEGEND)


@click.command()
@click.argument("source", required=False, type=PATH)
@flags(NearestOptions)
def nearest(source: str | None, words: bool, json: bool, **options: Any) -> None:
    """Find the foldable outlines that are closest to one of your own, wherever they lie on the mat.

    Give your outline by its --corners, or as a SOURCE: a batch file or a puzzle's id.

    \b
    Examples:
      foldkit nearest --corners "d4 e5 f4 f6 e7 d6"
      foldkit nearest v1s4m8-e3-ff-ff-3f-03 --folds 3 --count 3 --json
      foldkit nearest out/round.json --count 1
    """
    found = foldkit.nearest(source, **options)
    if json:
        say_json(found.to_json())
        return
    for number, answer in enumerate(found.puzzles, 1):
        if number > 1:
            console.say()
        if len(found.puzzles) > 1:
            console.say(f"Outline {number}: {answer.asked.id}")
        _say_nearest(answer, words)


def _say_nearest(found: "foldkit.Nearest", words: bool) -> None:
    for number, near in enumerate(found.outlines, 1):
        if near.differs:
            likeness = f"differs by {count(near.differs, 'triangle')}"
        elif near.paper == found.asked:
            likeness = "your outline"
        else:
            likeness = "your shape, moved"
        console.say(f"{number}. {near.id}: {count(near.min_folds, 'fold')}, {likeness}")
        if words:
            console.say(f"   Its corners are {near.paper.corners}.")
    if not words:
        console.say("\n" + _nearest_drawing(found))
    if found.searched_folds:
        console.say(f"These take up to {count(found.searched_folds, 'fold')}; a higher --folds may find closer ones.")
    larger = found.larger_sheet
    if larger:
        console.say(f"--sheet {larger.paper.mat.sheet} folds your very shape in {larger.min_folds}: {larger.id}")


def _nearest_drawing(found: "foldkit.Nearest") -> str:
    mat = found.asked.mat
    shapes = [found.asked.shape]
    panels = [Panel("Yours", {"outline": found.asked.shape})]
    for number, near in enumerate(found.outlines, 1):
        shapes.append(near.paper.shape)
        panels.append(Panel(f"{number}. {count(near.min_folds, 'fold')}", {"paper": near.paper.shape}))
    return draw(mat, panels, console.ink, console.width(), window=mat.box(*shapes))


@click.command()
@flags(CensusOptions)
def census(json: bool, **options: Any) -> None:
    """Count the outlines that need 1, 2, 3... folds.

    An outline's twins are the ones that you see when you turn the mat, or look at it in a mirror. The column
    "twins once" counts an outline and its twins as one.

    \b
    Examples:
      foldkit census
      foldkit census --sheet 5 --folds 4 --json
    """
    counted = foldkit.census(**options)
    if json:
        say_json(counted.to_json())
    else:
        console.say(f"The {counted.mat}\n{census_text(counted.depths)}")
