"""What the static edition runs too. None of it may import the server's libraries."""
