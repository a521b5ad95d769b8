"""Full-text search: FTS5 on SQLite, tsvector on PostgreSQL.

Both get only plain words, in a call and in a search, so they agree and no text is an operator.
"""

import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import reduce
from typing import Any

from sqlalchemy import ColumnElement, bindparam, column, delete, func, insert, literal_column, table
from sqlalchemy.orm import Session

from bedside.transcript import Transcript

# A tsvector holds at most 1 MB, and words longer than 2 KB not at all.
MAX_INDEXED_CHARACTERS = 200_000

INDEX = table("call_search", column("rowid"), column("words"))

_WORD = re.compile(r"[^\W_]{1,100}")
_ACCENTS = re.compile("[\u0300-\u036f]")
_TERM = re.compile(r'["“]([^"“”]+)["”]|(\S+)')
_CONFIGURATION: ColumnElement[Any] = literal_column("'call_words'")


def add(session: Session, transcripts: Mapping[int, Transcript]) -> None:
    """By the calls' numbers. Deleting a call removes it from the index."""
    words: ColumnElement[Any] = bindparam("text")
    if not is_sqlite(session):
        words = func.to_tsvector(_CONFIGURATION, words)
    rows = [
        {
            "number": number,
            "text": plain(" ".join(turn.text for turn in each.turns))[:MAX_INDEXED_CHARACTERS],
        }
        for number, each in transcripts.items()
    ]
    session.execute(insert(INDEX).values(rowid=bindparam("number"), words=words), rows)


def remove(session: Session, numbers: Collection[int]) -> None:
    session.execute(delete(INDEX).where(INDEX.c.rowid.in_(numbers)))


def phrases_in(search: str) -> list[str]:
    """Words in quotes are one phrase, and so are the parts of "E11.9"."""
    phrases = (plain(quoted or word) for quoted, word in _TERM.findall(search))
    return list(dict.fromkeys(filter(None, phrases)))


def holds(session: Session, phrases: list[str]) -> ColumnElement[bool]:
    """The condition on `INDEX` that a call has all of the phrases."""
    if is_sqlite(session):
        return INDEX.c.words.bool_op("MATCH")(" ".join(f'"{phrase}"' for phrase in phrases))
    queries: list[ColumnElement[Any]] = [func.phraseto_tsquery(_CONFIGURATION, phrase) for phrase in phrases]
    return INDEX.c.words.bool_op("@@")(reduce(func.tsquery_and, queries))


def is_sqlite(session: Session) -> bool:
    return session.get_bind().dialect.name == "sqlite"


def plain(text: str) -> str:
    return " ".join(_WORD.findall(_ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())))
