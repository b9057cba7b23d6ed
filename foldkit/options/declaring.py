"""How an option is declared, and how a set of options is checked."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, Self, TypeVar

from foldkit.errors import blaming
from foldkit.words import listing

if TYPE_CHECKING:
    from foldkit.files.fields import Field

T = TypeVar("T", covariant=True)
Schema = Mapping[str, Any]


class Kind(Generic[T]):
    """A kind of value, such as a whole number or the name of a file. `foldkit.options.kinds` has the usual ones.

    `check` takes the option's name and a value that is not None, and returns the value that the code works with.
    `metavar` stands for the value in the help, and is None for a flag. `schema` is the value's JSON Schema.
    `absent` is the value of an option that is not given and has no default.
    `file` says whether the value names a file or a folder that is read, or one that is written.
    `is_built_in` says whether a name may stand for something that is no file, as a built-in theme's does.
    `choices` are what a shell completes.
    `read` takes the value out of an edition. Only a value that is more than text, a flag or a file needs it.
    """

    def __init__(
        self,
        check: Callable[[str, object], T],
        metavar: str | None,
        schema: Schema,
        *,
        absent: object = None,
        repeatable: bool = False,
        file: Literal["input", "output"] | None = None,
        is_built_in: Callable[[str], bool] | None = None,
        choices: tuple[str, ...] = (),
        read: Callable[["Field"], object] | None = None,
    ) -> None:
        self.check = check
        self.metavar = metavar
        self.schema = schema
        self.absent = absent
        self.repeatable = repeatable
        self.file = file
        self.is_built_in = is_built_in
        self.choices = choices
        self.read = read

    @property
    def is_flag(self) -> bool:
        return self.metavar is None


class Option:
    """The declaration of one option. `declare` makes it, and explains its attributes."""

    name: str

    def __init__(
        self,
        kind: Kind[object],
        help: str,
        *,
        default: object,
        command_default: str | None,
        required: bool,
        manual: str,
        in_command: bool,
        in_python: bool,
        in_edition: bool,
    ) -> None:
        self.kind = kind
        self.help = help
        self.default = default
        self.command_default = command_default
        self.required = required
        self.manual = manual
        self.in_command = in_command
        self.in_python = in_python
        self.in_edition = in_edition

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def check(self, value: object) -> object:
        """Return the checked value. None stands for the default."""
        if value is None:
            value = self.default
        if value is None and not self.required:
            return self.kind.absent
        with blaming(self.name):
            return self.kind.check(self.name, value)

    @property
    def full_help(self) -> str:
        """The help, followed by what the declaration itself knows: its choices, and its default."""
        sentences = [self.help]
        shown = f"{self.kind.metavar} {self.help}"
        if not all(choice in shown for choice in self.kind.choices):
            sentences.append(f"One of {listing(self.kind.choices, 'or')}.")
        if self.kind.repeatable:
            sentences.append("Repeatable.")
        default = self.command_default or self.default
        if default is not None and not self.kind.is_flag:
            sentences.append(f"Default: {'stdout' if default == '-' else default}.")
        return " ".join(sentences)


def declare(
    kind: Kind[T],
    help: str,
    *,
    default: object = None,
    command_default: str | None = None,
    required: bool = False,
    manual: str = "",
    in_command: bool = True,
    in_python: bool = True,
    in_edition: bool = True,
) -> T:
    """Declare an option, as an attribute of a class of `Options`. An instance has the checked value in its place.

    `default` is written as a user would write it, and the help states it. `command_default` is for the command line
    alone, where it differs: `generate` writes to stdout, and `generate()` writes nothing. `manual` is Markdown that
    the option's row in the manual has after the help. The last three say where the option can be given.
    """
    declaration: Any = Option(
        kind,
        help,
        default=default,
        command_default=command_default,
        required=required,
        manual=manual,
        in_command=in_command,
        in_python=in_python,
        in_edition=in_edition,
    )
    return declaration  # type: ignore[no-any-return]


class Options:
    """A set of options, checked. A subclass declares its own options, and inherits the groups that it shares.

    `declared` has every declaration by name: the class's own, and then those of its groups in their order.
    `given` has the names of the options whose values are not their defaults.
    """

    declared: ClassVar[dict[str, Option]] = {}

    def __init_subclass__(cls) -> None:
        cls.declared = {}
        for group in cls.__mro__:
            for name, attribute in vars(group).items():
                if isinstance(attribute, Option):
                    cls.declared.setdefault(name, attribute)

    def __init__(self, **values: object) -> None:
        unknown = values.keys() - self.declared.keys()
        if unknown:
            raise TypeError(f"got an unexpected keyword argument {min(unknown)!r}")
        self.given: list[str] = []
        for name, declaration in self.declared.items():
            value = values.get(name)
            checked = declaration.check(value)
            setattr(self, name, checked)
            if value is not None and (declaration.required or checked != declaration.check(None)):
                self.given.append(name)
        for group in reversed(type(self).__mro__):
            if "cross_check" in vars(group):
                vars(group)["cross_check"](self)

    @classmethod
    def of(cls, parameters: Mapping[str, object]) -> Self:
        """Check the options among a public function's parameters. Its first statement passes them as `locals()`."""
        values = {name: value for name, value in parameters.items() if name in cls.declared}
        return cls(**values)

    def cross_check(self) -> None:
        """Refuse options that do not go together, with an `ArgumentError` that names one of them as its `option`.

        Each group's own `cross_check` is called in turn, so none calls `super()`.
        """

    @classmethod
    def edition_keys(cls) -> list[str]:
        """Return the names of the options that an edition can give."""
        return [name for name, declaration in cls.declared.items() if declaration.in_edition]

    @classmethod
    def file_options(cls, role: Literal["input", "output"]) -> list[str]:
        """Return the names of the options that name a file to read, or of those that name a file to write."""
        return [name for name, declaration in cls.declared.items() if declaration.kind.file == role]
