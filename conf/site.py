"""What the whole site shares: its languages, its titles and its two settings."""

import os

TITLES = {"ko": "최소제곱의 기하학", "en": "The Geometry of Least Squares"}
LANGUAGES = {"ko": "한국어", "en": "English"}

# Only canonical links, previews, the sitemap and the 404 page use it; other links are relative.
ADDRESS = os.environ.get("SITE_URL", "").rstrip("/")
ADDRESS += "/" if ADDRESS else ""

CHROMIUM = os.environ.get("CHROMIUM", "chromium")  # a name on PATH, or a full path


def other(language: str) -> str:
    return "en" if language == "ko" else "ko"
