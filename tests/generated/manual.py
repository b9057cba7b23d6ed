"""The manual's tables of options, and its lists of each function's parameters.

In docs/commands.md, a table stands between `<!-- options: NAME -->` and `<!-- end -->`. NAME is a command, or one or
more groups of options. An option that a group's table explains is only linked to from the commands that take it.
"""

import inspect
import re

import click

import foldkit
from foldkit.cli import cli
from foldkit.options import outlines, puzzles, reveal, shared

TABLE = re.compile(r"(?P<start><!-- options: (?P<name>.*?) -->\n).*?(?P<end><!-- end -->)", re.DOTALL)
GROUPS = vars(shared) | vars(puzzles) | vars(outlines) | vars(reveal)
BUNDLES = {"dealing": puzzles.DealOptions, "filters": puzzles.FilterOptions, "style": shared.StyleOptions}


def commands_below(group, prefix=""):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands_below(command, f"{name} ")
        else:
            yield prefix + name, command


COMMANDS = dict(commands_below(cli))


def flags_of(command):
    return [parameter for parameter in COMMANDS[command].params if isinstance(parameter, click.Option)]


def anchor(heading):
    return "-".join(re.findall(r"\w+", heading.lower()))


def with_option_tables(page):
    """Return docs/commands.md with each table written afresh."""
    headings = {}  # the heading under which each shared declaration is explained
    for table in TABLE.finditer(page):
        if table["name"] not in COMMANDS:
            heading = re.findall(r"^#+ (.*)", page[: table.start()], re.MULTILINE)[-1]
            headings |= dict.fromkeys(declarations_in(table["name"]), heading)

    def refreshed(table):
        name = table["name"]
        body = command_table(name, headings) if name in COMMANDS else group_table(name)
        return table["start"] + body + table["end"]

    return TABLE.sub(refreshed, page)


def declarations_in(groups):
    return [declaration for group in groups.split() for declaration in GROUPS[group].declared.values()]


def group_table(groups):
    flags = {getattr(flag, "declaration", None): flag for command in COMMANDS for flag in flags_of(command)}
    return table_of([flags[declaration] for declaration in declarations_in(groups) if declaration.in_command])


def command_table(command, headings):
    """Return the table of a command's own options, and a sentence that links to those that it shares."""
    own = []
    shared_by_heading = {}
    for flag in flags_of(command):
        heading = headings.get(getattr(flag, "declaration", None))
        if heading:
            shared_by_heading.setdefault(heading, []).append(f"`{flag.opts[-1]}`")
        else:
            own.append(flag)
    paragraphs = [table_of(own)] if own else []
    if shared_by_heading:
        links = [f"[{', '.join(names)}](#{anchor(heading)})" for heading, names in shared_by_heading.items()]
        paragraphs.append(f"It {'also ' if own else ''}takes " + ",\n".join(links) + ".\n")
    return "\n" + "\n".join(paragraphs).lstrip("\n") + "\n"


def table_of(flags):
    rows = ["", "| option | meaning |", "|---|---|"]
    for flag in flags:
        spellings = [*flag.opts, *flag.secondary_opts]
        if not flag.is_flag:
            spellings[-1] += f" {flag.metavar}"
        names = ", ".join(f"`{spelling}`" for spelling in spellings)
        more = flag.declaration.manual if hasattr(flag, "declaration") else ""
        meaning = f"{as_markdown(flag.help)} {more}".strip()
        cells = [cell.replace("|", "\\|") for cell in (names, meaning)]
        rows.append(f"| {' | '.join(cells)} |")
    return "\n".join(rows) + "\n"


def as_markdown(help):
    """Set the flags and the commands in a line of help as code."""
    commands = "|".join(sorted(COMMANDS, key=len, reverse=True))
    code = rf"(?<![\w`-])(--[a-z][a-z-]*|-o\b|foldkit (?:{commands})\b|-(?= for stdout))"
    return re.sub(code, r"`\1`", help)


def with_signatures(page):
    """Return docs/python.md with the parameters in each function's row as the function has them."""
    return re.sub(r"^\| `([a-z_]+)\(.*?\)`", lambda row: f"| `{row[1]}({parameters(row[1])})`", page, flags=re.M)


def parameters(function):
    """List a function's parameters, with each whole group of keywords under its one name."""
    positional = []
    keywords = []
    for name, parameter in inspect.signature(getattr(foldkit, function)).parameters.items():
        if parameter.kind == parameter.VAR_POSITIONAL:
            positional.append(f"*{name}")
        elif parameter.kind == parameter.VAR_KEYWORD:
            positional.append(f"**{name}")
        elif parameter.kind == parameter.KEYWORD_ONLY:
            keywords.append(name)
        else:
            positional.append(name)
    bundles = []
    for bundle, group in BUNDLES.items():
        if group.declared.keys() <= set(keywords):
            keywords = [name for name in keywords if name not in group.declared]
            bundles.append(f"**{bundle}")
    needs_star = keywords and not any(name.startswith("*") for name in positional)
    return ", ".join([*positional, *["*"] * bool(needs_star), *keywords, *bundles])
