"""Small catalogues of a test's own, in place of the shipped ones."""

from babel.messages import Catalog

from game.text import languages, translation
from tools.translations import catalogues


def ship(monkeypatch, folder, **translations):
    """Each keyword is a language, and maps a message, or (context, message), to its translation."""
    for code, texts in translations.items():
        catalogue = Catalog(code, fuzzy=False)
        for key, text in texts.items():
            has_context = isinstance(key, tuple) and isinstance(text, str)
            catalogue.add(key[1] if has_context else key, text, context=key[0] if has_context else None)
        catalogues.save(folder / "locale" / f"{code}.po", catalogue)
        (folder / "words" / code).mkdir(parents=True)
    monkeypatch.setattr(languages, "ASSETS", folder)
    for module in (languages, translation):
        monkeypatch.setattr(module, "CATALOGUES", folder / "locale")
    forget_catalogues()


def forget_catalogues():
    languages.languages.cache_clear()
    translation._catalogue.cache_clear()
