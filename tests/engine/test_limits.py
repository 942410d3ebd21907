from game.engine.limits import quoted


def test_quoted_text_is_short_and_has_no_control_characters():
    assert quoted("a\n\x1b") == '"a\\u000a\\u001b"'
    assert quoted("x" * 999) == f'"{"x" * 40}…"'
