"""The tools that check and build the book."""
