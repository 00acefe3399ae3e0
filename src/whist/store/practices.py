"""Which hand each practice table plays again. Such a hand outlives its owner, nameless."""

from sqlalchemy import Connection, insert

from whist.store.schema import practices


def begin(connection: Connection, table_id: str, *, hand_id: str) -> None:
    connection.execute(insert(practices), {"table_id": table_id, "hand_id": hand_id})
