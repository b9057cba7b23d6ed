"""Where the program starts, both as `foldkit` and as `python -m foldkit`."""

import gc


def main() -> None:
    # Loading modules and searching both make many small objects and free few, so collecting garbage is wasted time.
    # This comes before the imports, where it saves about a twentieth of a short command.
    gc.set_threshold(1_000_000)
    from foldkit import cli

    try:
        cli.main()
    finally:
        gc.freeze()  # Otherwise Python would go through all those objects as it exits.


if __name__ == "__main__":
    main()
