"""Benchmarks of a real server, with real clients on loopback sockets. See docs/figures.md."""
