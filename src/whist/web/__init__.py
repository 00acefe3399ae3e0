"""HTTP and WebSocket: routes, request bodies, limits, and serving the page."""
