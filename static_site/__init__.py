"""Builds the static edition: `npm run site`. See docs/programmers/static-edition.md."""
