"""Every option, declared once.

A command's options are the attributes of one class:

    class BookOptions(PuzzlePageOptions):
        year: int | None = declare(kinds.whole(1000, 9999, "YEAR"), "The year of the copyright.")

From that line come the check of the value, the flag `--year` and its help, the key `year` in an edition, that key's
JSON Schema, and the option's row in the manual. `BookOptions(year="2027")` checks every option, and then holds the
checked values. It draws nothing and searches for nothing.

To add an option, declare it in its command's module here, add it to the signature of the public function, and use it.
If it changes a printed page, pass it on in that product's plan, such as `BookPlan`, whose `check` refuses text that
cannot be printed. Then `python -m tests.generated` rewrites the schemas and the manual's tables.

`declaring` has the mechanism, `kinds` the kinds of value, `in_files` the reading of options from an edition, and
`shared` and `puzzles` the groups of options that several commands take. The help is made from these modules, so they
import heavy ones late.
"""
