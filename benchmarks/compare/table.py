"""Prints Markdown tables, a row at a time."""

heading: list[str] = []


def start(*titles: str) -> None:
    """Starts a table, unless the last one has these titles."""
    if list(titles) != heading:
        heading[:] = titles
        print()
        row(*titles)
        print("|---" * len(titles) + "|")


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def target(text: str, met: bool) -> str:
    return text if met else f"{text}, missed"
