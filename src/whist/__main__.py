"""`python -m whist`."""

from whist.cli import main

if __name__ == "__main__":
    main()
