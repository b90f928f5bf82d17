"""Run the scripts of docs/examples once, for both languages, and keep their figures."""


class GalleryError(Exception):
    """A script failed, or drew a figure that the book cannot use."""
