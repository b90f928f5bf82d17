"""Least squares as geometry."""
