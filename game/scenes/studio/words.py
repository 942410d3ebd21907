"""A draft's words, with those that cannot be used on top, and the screen for changing one."""

from collections.abc import Callable
from copy import replace
from functools import partial

from game.engine.limits import InputError
from game.engine.puzzle import Entry
from game.scenes.studio.draft import Draft
from game.scenes.studio.fields import TextField
from game.scenes.studio.phrases import legible, sentence
from game.scenes.studio.quick_entry import LONGEST_TYPED
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.translation import _, ngettext
from game.text.wording import number_text
from game.ui.draw.canvas import Canvas
from game.ui.style import CAPTION, SMALL, STRONG, TITLE
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Press
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Grid, Panel, Row
from game.ui.widgets.options import Switch
from game.ui.widgets.pager import Pager

_LONGEST_CLUE = 200
_LONGEST_SHOWN = 30
_WARNINGS_SHOWN = 20


class _Chip(Button):
    def __init__(self, entry: Entry, on_press: Press) -> None:
        icon = "lock" if entry.secret else "bulb" if entry.clue else ""
        super().__init__("", legible(entry.word, _LONGEST_SHOWN), on_press, "quiet", icon=icon, type=CAPTION)
        self._entry = entry

    @property
    def spoken(self) -> str:
        return ", ".join(
            filter(None, (self.label, _("Secret") if self._entry.secret else "", legible(self._entry.clue)))
        )


class _Problem(Button):
    def __init__(self, entry: Entry, reason: str, on_press: Press) -> None:
        word = legible(entry.word, _LONGEST_SHOWN)
        super().__init__("", word, on_press, "quiet", detail=sentence(reason), icon="pencil", type=STRONG)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        style = self.style
        edge = self.rect.inflate(0, -style.px(24)).move_to(width=style.px(4), x=self.rect.x + style.px(8))
        canvas.box(edge, style.palette.danger, edge.width)


class WordPanel:
    def __init__(self, shell: Shell, draft: Draft, on_change: Callable[[], object]) -> None:
        self._shell, self._draft = shell, draft
        self._pager = Pager(36, on_change)

    def rows(self) -> list[Widget | None]:
        draft = self._draft
        entries, reasons = draft.spec.entries, draft.check.left_out
        bad = [place for place, entry in enumerate(entries) if entry in reasons] if reasons else []
        shown, pages = self._pager.cut([*dict.fromkeys([*bad, *range(len(entries))])])
        problems, chips = list[Widget](), list[Widget]()
        longest = max(
            (len(part[:_LONGEST_SHOWN]) for n in shown for part in entries[n].word.split()), default=0
        )
        for place in shown:
            entry, edit = entries[place], partial(self._edit, place)
            if entry in reasons:
                problems.append(_Problem(entry, reasons[entry], edit).with_id(f"word {place}"))
            else:
                chips.append(_Chip(entry, edit).with_id(f"word {place}"))
        unusable = ngettext("{count} word cannot be used", "{count} words cannot be used", len(bad))
        return [
            self._news(),
            *self._notes(),
            *self._warnings(),
            pages,
            Label(unusable.format(count=len(bad)), CAPTION, "danger") if problems else None,
            *problems,
            Grid(chips, max(135, 10 * longest), most=4, gap=6) if chips else None,
            Label(_("Choose a word to give it a clue or make it secret."), SMALL, "muted") if chips else None,
        ]

    def _news(self) -> Widget | None:
        draft = self._draft
        undo = Button("undo", _("Undo"), draft.undo, "quiet", snug=True) if draft.can_undo else None
        return Row([Label(draft.news, SMALL, "highlight"), undo]) if draft.news else None

    def _notes(self) -> list[Widget]:
        notes: list[Widget] = [Label(sentence(note.text), SMALL) for note in self._draft.notes]
        return (
            [*notes, Button("hide-the-notes", _("Hide the notes"), self._draft.dismiss_notes, "quiet")]
            if notes
            else []
        )

    def _warnings(self) -> list[Widget]:
        warnings = self._draft.check.warnings
        lines = [sentence(warning) for warning in warnings[:_WARNINGS_SHOWN]]
        if more := len(warnings) - len(lines):
            lines.append(sentence(_("and {count} more").format(count=number_text(more))))
        return [Label(line, SMALL, "danger") for line in lines]

    def _edit(self, place: int) -> None:
        self._shell.scenes.push(WordScene(self._shell, self._draft, place))


class WordScene(Scene):
    first_focus = "word"

    def __init__(self, shell: Shell, draft: Draft, place: int) -> None:
        super().__init__(shell)
        self.title = _("Change a word")
        self._draft, self._place = draft, place
        self._check = draft.check

    def update(self, ms: float) -> bool:
        if self._check is not self._draft.check:
            self._check = self._draft.check
            self.refresh()
        return False

    def build(self) -> Widget:
        shell, entry = self.shell, self._draft.spec.entries[self._place]
        reason = self._check.left_out.get(entry)
        buttons = [
            Button("remove", _("Remove"), partial(self._close_with, self._draft.remove)),
            Button("use-as-title", _("Use as title"), partial(self._close_with, self._draft.use_as_title)),
            Button("done", _("Done"), self.back, "primary"),
        ]
        word = TextField(
            "word",
            _("Word"),
            entry.word,
            lambda word: self._set(replace(entry, word=word)),
            LONGEST_TYPED,
            check=_not_blank,
        )
        rows = [
            Label(self.title, TITLE),
            Label(sentence(_("it cannot be used: {reason}").format(reason=reason)), SMALL, "danger")
            if reason
            else None,
            word.row(shell),
            TextField(
                "clue",
                _("Clue"),
                entry.clue,
                lambda clue: self._set(replace(entry, clue=clue)),
                _LONGEST_CLUE,
            ).row(shell),
            Label(_("A clue is shown in place of the word."), SMALL, "muted"),
            Switch("secret", _("Secret"), entry.secret, lambda on: self._set(replace(entry, secret=on))),
            Label(_("A secret word is on the board, but not on the list."), SMALL, "muted"),
            Grid(buttons, least_width=190),
        ]
        return self.boxed(Panel(rows, padding=24), width=720)

    def _set(self, entry: Entry) -> None:
        self._draft.rewrite(self._place, entry)
        self.refresh()

    def _close_with(self, change: Callable[[int], object]) -> None:
        self.shell.scenes.pop()
        change(self._place)


def _not_blank(word: str) -> None:
    if not word:
        raise InputError("Type a word, or cancel and choose Remove")
