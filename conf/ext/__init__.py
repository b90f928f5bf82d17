"""One small Sphinx extension for each job."""
