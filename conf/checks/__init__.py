"""What makes a page right. Nothing here needs Sphinx."""
