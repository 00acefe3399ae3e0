"""The page's API with no server: one person's tables, results and puzzles, kept on a `Shelf`.

The static edition runs this in a worker under Pyodide. See docs/programmers/static-edition.md.
"""
