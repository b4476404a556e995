"""Make users' labels and long titles safe to draw as matplotlib text."""

import textwrap


def plain(label: str, width: int = 14) -> str:
    """The label on one line, cut in the middle to `width` characters, and never a formula."""
    text = "".join(character if character.isprintable() else " " for character in label)
    if len(text) > width:
        head = text[: width // 2]
        tail = text[-((width - 1) // 2) :]
        text = f"{head}\N{HORIZONTAL ELLIPSIS}{tail}"
    return text.replace("$", r"\$")


def wrapped(phrases: list[str], width: int = 64) -> str:
    """The phrases as a title: each starts a line, and is wrapped to at most three."""
    lines = (line for phrase in phrases for line in textwrap.wrap(phrase, width, max_lines=3))
    return "\n".join(plain(line, width) for line in lines)
