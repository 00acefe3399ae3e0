"""Storage: the schema, its migrations, the log of actions, and what is looked up beside it.

Queries are plain functions of a connection. `Database.read` and `Database.write` run them.
"""
