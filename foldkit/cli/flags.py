"""Turning declared options into a command's flags."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from foldkit.options.declaring import Option, Options

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

Command = TypeVar("Command", bound=Callable[..., Any])
PATH = click.Path(allow_dash=True, readable=False)  # This is for completion only. The reader explains any fault.


def flags(options: type[Options]) -> Callable[[Command], Command]:
    """Give a command a flag for each of these options. It gets their values as keywords, unchecked."""

    def decorate(command: Command) -> Command:
        for declaration in reversed(options.declared.values()):
            if declaration.in_command:
                command = _flag(declaration)(command)
        return command

    return decorate


class DeclaredFlag(click.Option):
    """A flag that keeps its declaration, from which the manual's tables are made."""

    def __init__(self, *args: Any, declaration: Option, **settings: Any) -> None:
        super().__init__(*args, **settings)
        self.declaration = declaration

    def shell_complete(self, ctx: click.Context, incomplete: str) -> "list[CompletionItem]":
        choices = self.declaration.kind.choices
        if not choices:
            return super().shell_complete(ctx, incomplete)
        return click.Choice(choices, case_sensitive=False).shell_complete(ctx, self, incomplete)


def _flag(declaration: Option) -> Callable[[Command], Command]:
    kind = declaration.kind
    spelling = declaration.name.replace("_", "-")
    names = [f"--{spelling}"]
    if declaration.name == "output":
        names.insert(0, "-o")
    settings: dict[str, Any] = {"help": declaration.full_help}
    if kind.is_flag:
        settings["is_flag"] = True
        if declaration.default or kind.absent is None:  # It can be turned off as well as on.
            names = [f"--{spelling}/--no-{spelling}"]
            settings["default"] = declaration.default
    else:
        settings["metavar"] = kind.metavar
        settings["multiple"] = kind.repeatable
        settings["required"] = declaration.required
        settings["type"] = PATH if kind.file else click.STRING
        default = declaration.command_default or declaration.default
        if default is not None:
            settings["default"] = str(default)
    return click.option(*names, cls=DeclaredFlag, declaration=declaration, **settings)
