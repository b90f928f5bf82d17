"""What figures say, in Korean or in English."""

from typing import Literal, NamedTuple, get_args

from olsgeo.errors import OlsgeoError

Language = Literal["ko", "en"]


class Words(NamedTuple):
    """One phrase in both languages."""

    ko: str
    en: str

    def say(self, language: Language) -> str:
        if language not in get_args(Language):
            raise OlsgeoError(f'The language is "en" or "ko", not {language!r}.')
        return self.ko if language == "ko" else self.en
