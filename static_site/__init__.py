"""Builds the static edition: `npm run site`. See docs/offline.md."""
