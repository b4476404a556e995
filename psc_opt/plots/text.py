"""Users' labels as matplotlib text."""

import textwrap


def plain(label: str, width: int = 14) -> str:
    """The label on one short line, and never read as a formula."""
    text = "".join(character if character.isprintable() else " " for character in label)
    if len(text) > width:
        text = f"{text[: width // 2]}\N{HORIZONTAL ELLIPSIS}{text[-((width - 1) // 2) :]}"
    return text.replace("$", r"\$")


def scope_of(phrases: list[str], width: int = 64) -> str:
    """What a figure is about, on as many lines as it takes."""
    lines = (line for phrase in phrases for line in textwrap.wrap(phrase, width, max_lines=3))
    return "\n".join(plain(line, width) for line in lines)
