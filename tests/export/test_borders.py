import io
from xml.etree import ElementTree

import pygame
import pytest

from game.content.pictures import picture_ids
from game.content.worlds import WORLDS, world_ids
from game.engine.limits import InputError
from game.export.borders import border_names, read_border
from game.export.drawings import standing
from game.export.formats import render
from game.export.page_elements import INK
from game.export.printing import PrintOptions
from game.export.style import page_style
from game.export.svg import page_svg
from tests.support.printing import made, pages_of


def dark_pixels(page, lighter_than=250):
    """A mask with one pixel for each point."""
    size = int(page.width), int(page.height)
    image = pygame.image.load_sized_svg(io.BytesIO(page_svg(page, flat=True).encode()), size)
    mask = pygame.mask.from_threshold(image, "white", (255 - lighter_than,) * 3)
    mask.invert()
    return mask


def test_every_world_has_a_border():
    assert set(border_names()) == set(world_ids())


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("world", border_names())
def test_a_border_is_printable_light_and_clear_of_the_puzzle(world, paper):
    options = PrintOptions(paper, border=world)
    style, page = page_style("", options, world), next(pages_of([made()], options))
    page = page._replace(bands=list(style.border))
    ink = dark_pixels(page, 200)

    def ink_in(*rect):
        rect = pygame.Rect(rect)
        return ink.overlap_area(pygame.Mask(rect.size, fill=True), rect.topleft)

    assert 0.01 < ink.count() / (page.width * page.height) < 0.06
    assert ink_in(18, 18, page.width - 36, page.height - 36) == ink.count()
    assert ink_in(style.left, style.top + style.corner, style.width, style.height - style.corner) == 0
    assert ink_in(style.left + style.corner, style.top, style.width - 2 * style.corner, style.corner) == 0


def test_every_picture_has_an_outline():
    assert all(standing(id, 0, 0, 10, INK).drawing.marks[1].path for id in picture_ids())


def test_a_pdf_stores_a_border_once():
    def size(count, border):
        return len(render([made()] * count, "pdf", PrintOptions(border=border, key=False))[0][1])

    assert size(6, "reef") - size(6, "plain") < 1.2 * (size(1, "reef") - size(1, "plain"))


def test_a_chosen_title_and_instructions_stay_text_in_svg():
    options = PrintOptions(border="reef", title="<script>a</script>", instructions="</text>&amp; {count}")
    root = ElementTree.fromstring(render([made()], "svg", options)[0][1])
    assert {options.title, options.instructions} <= {element.text for element in root.iter()}


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [('"crab"', '"krab"', "scene.figures"), ("M0 -6", "m0 -6", "edge"), ('"#0d4f7c"', '"blue"', "dark")],
)
def test_a_mistake_is_named_by_file_and_field(tmp_path, old, new, named):
    path = tmp_path / "sheet.toml"
    path.write_text((WORLDS / "reef" / "sheet.toml").read_text().replace(old, new))
    with pytest.raises(InputError, match=f"sheet.toml.*{named}"):
        read_border(path)
