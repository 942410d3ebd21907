"""What a game added to the player's progress: pictures for the album, achievements and extras."""

from game.content.rewards import Hat, TileSet, rewards
from game.content.worlds import world_ids
from game.session import awards
from game.storage.progress import Progress
from game.text.translation import _
from game.ui.style import CAPTION, STRONG
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Label, Sticker
from game.ui.widgets.layout import Panel, Row

_STRIP_LENGTH = 6


def album_strip(before: Progress, after: Progress, world: str) -> Widget | None:
    """The new pictures, and then some that this world's page still lacks."""
    new = [picture for picture in after.pictures if picture not in before.pictures]
    if not new:
        return None
    page = [entry.picture.id for entry in awards.album_page(world)] if world in world_ids() else []
    lacking = [picture for picture in page if picture not in after.pictures]
    stickers = [
        Sticker(each, 72, is_found=each in new, spreads=True) for each in [*new, *lacking][:_STRIP_LENGTH]
    ]
    count = _("{count} of {total}").format(count=len(after.pictures), total=len(awards.album_ids()))
    heading = Row(
        [Label(_("New in your album"), STRONG), Label(count, CAPTION, "muted", "right")], shares=(2, 1)
    )
    return Panel([heading, Row(stickers, gap=4)], gap=4, padding=12)


def unlocked_rows(before: Progress, after: Progress) -> list[Widget]:
    had = awards.earned(before)
    new = [each for each in awards.earned(after) if each not in had]
    names = " · ".join(_(each.name) for each in new)
    sentence = _("Achievements: {name}") if len(new) > 1 else _("Achievement: {name}")
    rows = [(new[0].picture, sentence.format(name=names))] if new else []
    extras: list[Hat | TileSet] = [*rewards().hats, *rewards().tile_sets]
    rows += [
        ("gift", _("New among the album's extras: {name}").format(name=_(extra.name)))
        for extra in extras
        if awards.star_count(before) < extra.stars <= awards.star_count(after)
    ]
    return [Row([Sticker(picture, 36), Label(words, STRONG, "highlight")]) for picture, words in rows]
