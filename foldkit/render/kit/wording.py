"""The rules of Fold & Reveal, as the kit tells them. A dagger marks foldkit's own rulings."""

from collections.abc import Mapping

from foldkit.render.kit import figures as diagrams
from foldkit.render.kit.style import Style
from foldkit.render.pdf.layout import Block
from foldkit.reveal.rules import CARDS_A_GAME
from foldkit.words import count

BEST_TOTAL = 4 * CARDS_A_GAME
Entry = tuple[str, str]  # a few bold words, and the rest of the paragraph
Section = list[Entry | list[Entry] | Block]  # paragraphs, numbered lists and figures

TAGLINE = "Take turns to crease four lines into one paper square. Then open it, and see how you did together."


def checklist(style: Style, pages: Mapping[str, str]) -> dict[str, list[str]]:
    """`pages` says where each part is, if this kit has it."""
    plan = style.plan
    where = {part: f" ({pages[part]})" if part in pages else "" for part in ("cards", "squares", "score")}
    seats = f"Seats at {plan.seating}." if plan.guests else "A clear, dry table, with a seat for everyone."
    each = " for each table" * (plan.tables > 1)
    return {
        "Print": [
            f"Single-sided on {plan.paper.name}, at 100% (Actual size). Black and white is fine.",
            "Measure the scale check under one square.",
        ],
        "Cut": [
            f"{count(len(plan.deck.cards), 'card')}{where['cards']}{each}, along the borders.",
            f"{count(plan.squares, 'square')}{where['squares']}{each}, before play.",
        ],
        "Fetch": [f"A ruler, a pencil and the score sheet{where['score']}{each}.", seats],
    }


def scoring_steps(style: Style) -> list[Entry]:
    return [
        ("Open the sheet fully.", "You may look at either face."),
        (
            "Count the hits.",
            f"A card’s line earns 1 point, once, if both its marks are within {style.tolerance} of the same "
            "crease. That crease must be fairly straight, with no gap.",
        ),
        (
            "Count the extra creases.",
            "Every other clear crease that runs from edge to edge costs 1. Wrinkles from handling are free.",
        ),
        ("Subtract.", "Hits minus extra creases is the card’s score. It never drops below 0."),
    ]


def sections(style: Style) -> dict[str, Section]:
    return {
        "The idea": [
            (
                "",
                "You are all one team. A card names four lines, and you have six actions to crease those lines, and "
                f"no others, into a square. Three cards make a game, for up to {BEST_TOTAL} points.",
            )
        ],
        "The square": [
            (
                "",
                f"Each side is {style.side}, with a tick every {style.tick}. T\xa0and B ticks count from the left, "
                "L and R ticks from the top. The corners are TL, TR, BL and BR. The edge marked TOP stays the top, "
                "however you turn or flip the sheet.",
            ),
            diagrams.marks_figure(style.fonts),
            (
                "A line",
                "runs straight from mark to mark when the sheet is open, and may join neighbouring edges. T1-R3 is "
                "also R3-T1. Only a card’s four pairs of marks count; its picture and words just help.",
            ),
            (
                "To fold one,",
                "bend the paper gently until both marks sit in the hinge, and only then press. Open the sheet after "
                "each line, and you can make any card.",
            ),
        ],
        "Play a card": [
            [
                (
                    "Set up.",
                    "Try a few folds on the practice square. Then take a fresh square and a card, and choose who "
                    "folds first.",
                ),
                ("Plan together.", "Talk for as long as you like."),
                (
                    "Take turns clockwise.",
                    "Make one straight fold and press it, or pass. Cross off a box on the counter, and hand the "
                    "sheet on.",
                ),
                ("Stop", "after the sixth action, or sooner if you agree. Now score the card."),
                (
                    "Move on.",
                    "Play three different cards, each on a fresh square. Each time, the first fold moves one seat "
                    "clockwise.",
                ),
            ],
        ],
        "Folding": [
            (
                "Free:",
                "turning, flipping or opening the sheet, and pressing a crease that is already there. A fold that "
                "adds any new crease takes an action.†",
            ),
            (
                "Risky:",
                "you may fold the sheet while it is still folded, but every crease that leaves, in any layer, "
                "counts. No crease can be erased.",
            ),
            (
                "Not allowed:",
                "pencilling in a line, or using the ruler as an edge to fold on; it is for finding ticks and for "
                "checking. Never glue, wet, cut, tear, roll or crumple the sheet.",
            ),
        ],
        "Score a card": [
            scoring_steps(style),
            diagrams.scoring_figure(style.fonts),
            (
                "Above:",
                "three goes at the card T1-B1, T3-B3, L1-R1, L3-R3. A guide crease down the middle costs 1. A "
                "misplaced crease hurts twice: it misses its line, and it is an extra.",
            ),
            (
                "Add up your three cards",
                f"for a total from 0 to {BEST_TOTAL}. It belongs to the whole table. There is no winner, no "
                "tie-break, and no bonus for speed or neatness.",
            ),
        ],
        f"Scored {BEST_TOTAL}?": [
            (
                "Play for par.",
                "Par tells you how few actions can give a perfect sheet: four hits, and not one stray crease.† To "
                "make a par under 4, fold through layers.",
            ),
        ],
        "Close calls": [
            (
                f"The {style.tolerance} check.",
                "Measure from the mark, where its tick meets the edge, to the nearest point of the crease. Exactly "
                f"{style.tolerance} is in.† The score sheet has a gauge.",
            ),
            diagrams.tolerance_figure(style.fonts, style.tolerance),
            (
                "Bent creases.",
                "Folding through layers often leaves a V. Follow such creases wherever their ends meet. If the chain "
                "touches the edge in more than one place, it is one extra crease. If not, it is partial, and costs "
                "nothing.†",
            ),
            diagrams.packet_figure(style.fonts),
        ],
        "Comfort and access": [
            (
                "",
                "Play sitting down, with the scissors put away. Fingertips press hard enough. On your own turn you "
                "may direct a partner, who folds for you.",
            ),
            (
                "",
                f"Larger squares are fine, if the ticks and the {style.tolerance} grow with them. If a sheet tears by "
                "accident, start that card again on a fresh one, at no cost.",
            ),
        ],
    }
