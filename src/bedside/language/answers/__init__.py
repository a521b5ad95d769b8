"""Reading the answer to a question out of a reply, with no model.

Each type's reader finds the candidates. `stance` decides which one, if any, the reply stands behind.
"""

from bedside.language.answers.booleans import read_boolean
from bedside.language.answers.codes import read_code, read_set
from bedside.language.answers.names import read_name
from bedside.language.answers.numbers import read_number
from bedside.language.answers.replies import own_words

__all__ = ["own_words", "read_boolean", "read_code", "read_name", "read_number", "read_set"]
