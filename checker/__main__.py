"""The `clusterdrill` program. `python -m checker` runs it too."""

import gc


def run() -> None:
    """A command is short and makes few cycles, so collecting them often, or at exit, only slows it."""
    gc.set_threshold(50_000)
    from checker.cli import main

    try:
        main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    run()
