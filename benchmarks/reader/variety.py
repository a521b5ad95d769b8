"""Each time that an example is learnt from, it is written a little otherwise."""

import re
from dataclasses import replace

from bedside.language.acts import ACTS_OF
from bedside.language.segments import sentences_of
from bedside.transcript import Turn

# The share of examples that get each change.
AS_HEARD, WITH_ASIDE, WITH_OPENING, WITH_TYPO, WITH_MARKDOWN = 0.15, 0.2, 0.4, 0.06, 0.05
WITH_UNRELATED = 0.15
# After a question, these would mean something.
ANSWERS = re.compile(r"(?i)(yes|no|not|sure|of course|okay|that|it|go ahead|absolutely|i am|i'm)\b")
OTHER = {"agent": "caller", "caller": "agent"}
ROUTINE = {"asks_for_fact", "says_goodbye"}
GREETINGS = [
    f"{hello} {question}".strip()
    for hello in ("", "Hello!", "Thanks for calling.", "Welcome to the clinic.", "Good morning, pharmacy.")
    for question in ("How can I help?", "What can I do for you today?", "What do you need?")
]


def as_heard(text):
    """As a speech recogniser might write it: lower case, with no punctuation between words."""
    return re.sub(r"[.,;:!?\"—]+(?=\s|$)|['’\"]", "", text.lower())


def rewritten(example, rewrite):
    """Each tag stays with its words."""
    text = example.turn.text
    tags = tuple((len(rewrite(text[:place]).rstrip()), act) for place, act in example.tags)
    return replace(example, turn=Turn(role=example.turn.role, text=rewrite(text)), tags=tags)


class Variety:
    def __init__(self, examples, chance):
        self.chance = chance
        plain = [
            each
            for each in examples
            if each.taught == ACTS_OF[each.turn.role] and {act for _, act in each.tags} <= ROUTINE
        ]
        self.asides = {
            role: [
                sentence
                for each in plain
                if each.turn.role == role and not each.tags
                for sentence in sentences_of(each.turn.text)
                if 4 <= len(sentence.split()) <= 14 and sentence[-1] in ".!?"
            ]
            for role in OTHER
        }

    def of(self, example):
        roll, role = self.chance.random, example.turn.role
        if example.turn.text[-1:].isalnum() and example.turn.text[0].isupper() and roll() < 0.7:
            example = replace(example, turn=Turn(role=role, text=f"{example.turn.text}."))
        if roll() < WITH_ASIDE and example.turn.text[-1:] in ".!?":
            example = self.with_aside(example)
        if roll() < WITH_OPENING and len(example.before) < 2:
            example = self.with_opening(example)
        if roll() < WITH_TYPO and role == "caller" and len(example.turn.text) > 20:
            text, at = example.turn.text, self.chance.randrange(len(example.turn.text) - 1)
            if text[at : at + 2].isalpha():
                swapped = text[:at] + text[at + 1] + text[at] + text[at + 2 :]
                example = replace(example, turn=Turn(role=role, text=swapped))
        if "\n" in example.turn.text:
            return example
        if roll() < AS_HEARD:
            before = tuple(Turn(role=each.role, text=as_heard(each.text)) for each in example.before)
            return replace(rewritten(example, as_heard), before=before)
        if roll() < WITH_MARKDOWN and role == "agent":
            marker = self.chance.choice(["- ", "1. ", "## "])
            return rewritten(example, lambda text: marker + text)
        return example

    def unrelated(self, examples):
        """What came before an act, with a reply that does none, so that no question passes for its answer."""
        for example in examples:
            if example.before and example.tags and self.chance.random() < WITH_UNRELATED:
                role = example.turn.role
                if not ANSWERS.match(aside := self.chance.choice(self.asides[role])):
                    turn, taught = Turn(role=role, text=aside), example.taught - ROUTINE
                    yield replace(example, turn=turn, tags=(), taught=taught, is_whole=False)

    def with_aside(self, example):
        role, text = example.turn.role, example.turn.text
        # Now and then as many as fill a window, since a sentence must be known in a long turn too.
        aside = " ".join(self.chance.sample(self.asides[role], self.chance.choice([1, 1, 1, 2, 5])))
        # A short answer means what it does because it comes first.
        if self.chance.random() < 0.5 and len(text.split()) > 6:
            return rewritten(example, lambda text: f"{aside} {text}")
        return replace(example, turn=Turn(role=role, text=f"{text} {aside}"))

    def with_opening(self, example):
        if (example.before or [example.turn])[0].role == "caller":
            opening = Turn(role="agent", text=self.chance.choice(GREETINGS))
        else:
            opening = Turn(role="caller", text=self.chance.choice(self.asides["caller"]))
        return replace(example, before=(opening, *example.before))
