"""The host's own forfeit, which is cut out of the typed text before that is folded."""

import re
import unicodedata

from core.options.catalogue import EACH, OFF, ON
from core.options.setup import Problem, Setup, Trouble
from core.options.spelling import DOUBLE_QUOTES, SINGLE_QUOTES, fold
from core.options.vocabulary import Vocabulary

FORFEIT_LENGTH = 80

_QUOTES = DOUBLE_QUOTES + SINGLE_QUOTES
_NAME_BEFORE_TEXT = re.compile(rf"([^\W\d_]+)(?:\s*[=:]\s*|\s+(?=[{_QUOTES}]))")


def own_forfeit(setup: Setup) -> str:
    """Empty where there is none, or it is drawn."""
    text = setup.get("forfeit") or ""
    return "" if text in (ON, EACH) else text


def cut_forfeit(
    text: str, every: Vocabulary, familiar: Vocabulary
) -> tuple[str, dict[str, str | None]] | Problem:
    """The rest of `text`, and the option if it was given a value. None takes it away.

    A word that is not `familiar` is part of the forfeit, unless the option too was named in a
    language that is not.
    """
    for found in _NAME_BEFORE_TEXT.finditer(text):
        if not _names_forfeit(found[1], every):
            continue
        vocabulary = familiar if _names_forfeit(found[1], familiar) else every
        after = text[found.end() :]
        read = _quoted if after.startswith(tuple(_QUOTES)) else _unquoted
        if isinstance(parts := read(after, vocabulary), Problem):
            return parts
        own, rest = parts
        if read is _unquoted and _means_each(own, vocabulary):
            own = EACH
        # Stored between straight quotes, so it may hold none.
        own = " ".join(unicodedata.normalize("NFC", own).replace('"', "”").split())
        if len(own) > FORFEIT_LENGTH:
            return Problem(Trouble.forfeit_too_long, option="forfeit", high=str(FORFEIT_LENGTH))
        later = cut_forfeit(rest, every, familiar)
        if isinstance(later, Problem):
            return later
        return f"{text[: found.start()]} {later[0]}", later[1] or _option(own, vocabulary)
    return text, {}


def ends_in_forfeit(text: str, vocabulary: Vocabulary) -> bool:
    """Whether a word that followed could be more of a forfeit that has no quotes."""
    cut = cut_forfeit(text, vocabulary, vocabulary)
    own = None if isinstance(cut, Problem) else cut[1].get("forfeit")
    if own is None or own in (ON, EACH) or text.rstrip(" ").endswith("\n"):
        return False
    return fold(text).endswith(fold(own))


def _names_forfeit(word: str, vocabulary: Vocabulary) -> bool:
    return vocabulary.option_phrases.meanings.get(fold(word)) == "forfeit"


def _means_each(text: str, vocabulary: Vocabulary) -> bool:
    return vocabulary.value_phrases["forfeit"].meanings.get(fold(text).rstrip(".!")) == EACH


def _option(own: str, vocabulary: Vocabulary) -> dict[str, str | None]:
    word = fold(own).rstrip(".!")
    if word in vocabulary.no_spellings:
        return {"forfeit": None}
    return {"forfeit": own if word and word not in vocabulary.yes_spellings else ON}


def _quoted(text: str, vocabulary: Vocabulary) -> tuple[str, str]:
    """It ends at the first quote that an option or nothing follows, as it may hold quotes too."""
    opening, text = text[0], text[1:]
    closing = DOUBLE_QUOTES if opening in DOUBLE_QUOTES else SINGLE_QUOTES
    if opening == '"' and opening in text:
        closing = opening
    ends = [found.start() for found in re.finditer(rf"[{closing}](?!\w)", text)]
    followed = (end for end in ends if vocabulary.starts_a_choice(text[end + 1 :]))
    end = next(followed, ends[-1] if ends else len(text))
    return text[:end], text[end + 1 :]


def _unquoted(text: str, vocabulary: Vocabulary) -> tuple[str, str] | Problem:
    """One word if an option follows it. Otherwise up to the next `name=` or the line's end."""
    for number, gap in enumerate(re.finditer(r"[\s,;]+|$", text)):
        own, rest = text[: gap.start()], text[gap.end() :]
        if not rest or "\n" in gap[0] or _is_named(rest, vocabulary):
            break
        if (number == 0 or _means_each(own, vocabulary)) and vocabulary.starts_a_choice(rest):
            if gap[0].strip() or _is_whole(own, rest, vocabulary):
                break
            return Problem(Trouble.forfeit_unclear, option="forfeit")
    return own, rest


def _is_whole(word: str, rest: str, vocabulary: Vocabulary) -> bool:
    """In `eternal silence` or `no questions`, the second word may be the forfeit's or a rule."""
    word, following = fold(word), "".join(vocabulary.split(rest)[:1])
    if word in vocabulary.no_spellings and following.isdigit():  # no 2 bots
        return True
    is_value = word in ("", OFF, *vocabulary.yes_spellings) or _means_each(word, vocabulary)
    return is_value or following == "async"


def _is_named(text: str, vocabulary: Vocabulary) -> bool:
    words = vocabulary.split(text)
    length = vocabulary.option_phrases.find(words)[1]
    return bool(re.match(r"\S+=", text) or (length and words[length : length + 1] == ["="]))
