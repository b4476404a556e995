"""Users' labels as matplotlib text."""


def plain(label: str, width: int = 14) -> str:
    """The label on one short line, and never read as a formula."""
    text = "".join(character if character.isprintable() else " " for character in label)
    if len(text) > width:
        text = f"{text[: width // 2]}\N{HORIZONTAL ELLIPSIS}{text[-((width - 1) // 2) :]}"
    return text.replace("$", r"\$")
