"""The error that users can mend."""


class DataError(ValueError):
    """Bad input. The message is one line that names the file, the place and the cure."""


def quoted(text: object, limit: int = 80) -> str:
    """Users' text as it goes into a message: short, and with control characters escaped."""
    text = str(text)
    return repr(text if len(text) <= limit else text[:limit] + "...")
