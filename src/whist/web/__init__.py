"""HTTP and WebSocket: routes, request bodies, limits, and the page's files under static/."""
