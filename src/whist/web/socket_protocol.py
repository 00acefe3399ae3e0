"""uvicorn's WebSocket protocol, made to hang up on a client that has stopped reading."""

import asyncio

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

STALL_SECONDS = 20.0
_MOST_UNSENT_BYTES = 256 * 1024


class ImpatientProtocol(WebSocketsSansIOProtocol):
    """An orderly close waits for unsent data, so such a client would never count as away."""

    _stall: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(high=0)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stall = self.loop.call_later(STALL_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall:
            self._stall.cancel()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        # Pings are answered at once, whether or not the client reads the answers.
        if self.transport.get_write_buffer_size() > _MOST_UNSENT_BYTES:
            self.transport.abort()
