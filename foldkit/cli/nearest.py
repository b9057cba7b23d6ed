from typing import Any

import click

import foldkit
from foldkit.cli import options
from foldkit.cli.dealing import outline_options
from foldkit.cli.output import say_json
from foldkit.terminal import console
from foldkit.text.mats import Panel, draw
from foldkit.words import count


@click.command()
@outline_options
@click.option("--count", type=int, default=6, metavar="N", help="How many to list. Default: 6.")
@click.option("--folds", type=int, metavar="N", help="Search up to N folds. Default: as deep as is quick.")
@options.words
@options.limit
@options.as_json
def nearest(words: bool, as_json: bool, **asked: Any) -> None:
    """List the foldable outlines that are closest to one of yours, wherever they lie on the mat.

    \b
    Examples:
      foldkit nearest --corners "d4 e5 f4 f6 e7 d6"
      foldkit nearest v1s4m8-e3-ff-ff-3f-03 --folds 3 --count 3 --json
    """
    found = foldkit.nearest(**asked)
    if as_json:
        say_json(found.to_json())
        return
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
