"""Dates, with their names and word order from the catalogue."""

from datetime import date

from game.text.translation import _, pgettext


def day_text(day: date) -> str:
    """Such as "6 January"."""
    # Translators: a date, such as "6 January".
    return _("{day} {month}").format(day=day.day, month=_month_in_date(day))


def date_text(day: date) -> str:
    """Such as "6 January 2027"."""
    # Translators: a date, such as "6 January 2027".
    return _("{day} {month} {year}").format(day=day.day, month=_month_in_date(day), year=day.year)


def short_date_text(day: date) -> str:
    """Such as "6 Jan 2027", for a table."""
    # Translators: keep the twelve names in order, with a comma between them.
    month = _name(_("Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec"), day.month - 1)
    return pgettext("short date", "{day} {month} {year}").format(day=day.day, month=month, year=day.year)


def month_text(day: date) -> str:
    """Such as "January 2027", for a calendar's heading."""
    names = pgettext(
        "months by themselves",
        "January, February, March, April, May, June, July, August, September, October, November, December",
    )
    # Translators: a calendar's heading, such as "January 2027".
    return _("{month} {year}").format(month=_name(names, day.month - 1), year=day.year)


def weekday_text(weekday: int) -> str:
    """Such as "Mon" for 0, for a calendar's column."""
    return _name(_("Mon, Tue, Wed, Thu, Fri, Sat, Sun"), weekday)


def _month_in_date(day: date) -> str:
    # Translators: the forms that follow a day's number, such as the Russian genitive.
    names = pgettext(
        "months in a date",
        "January, February, March, April, May, June, July, August, September, October, November, December",
    )
    return _name(names, day.month - 1)


def _name(names: str, index: int) -> str:
    return names.split(",")[index].strip()
