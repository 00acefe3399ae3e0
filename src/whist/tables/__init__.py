"""Tables: who sits where, what each may do, and what each may see. Pure, with no I/O.

An action is checked against a table and yields events; events are stored, and applying them in
order rebuilds the table. Checks may change between releases, while an event's meaning never does.
"""
