"""`python -m semel` is the `semel` command."""

from semel.cli import main

if __name__ == "__main__":
    main(prog_name="semel")
