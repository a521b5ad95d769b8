"""What changed between two versions of a pack, by question id."""

from bedside.packs.question import Pack, Question
from bedside.reference.releases import Published


class Revised(Published):
    id: str
    before: Question
    after: Question

    @property
    def has_same_answer(self) -> bool:
        return self.before.written_answer == self.after.written_answer


class Diff(Published):
    pack: str
    from_version: str
    to_version: str
    added: list[Question]
    removed: list[Question]
    changed: list[Revised]
    """Those whose answer is another."""
    reworded: list[Revised]
    """Those whose answer stands, but whose wording, usually the date, is another."""
    unchanged: int


def diff(old: Pack, new: Pack) -> Diff:
    before = {question.id: question for question in old.questions}
    after = {question.id: question for question in new.questions}
    kept = [Revised(id=name, before=before[name], after=after[name]) for name in after if name in before]
    same_answer = [each for each in kept if each.has_same_answer]
    reworded = [each for each in same_answer if each.before.question != each.after.question]
    return Diff(
        pack=new.pack,
        from_version=old.version,
        to_version=new.version,
        added=[question for question in new.questions if question.id not in before],
        removed=[question for question in old.questions if question.id not in after],
        changed=[each for each in kept if not each.has_same_answer],
        reworded=reworded,
        unchanged=len(same_answer) - len(reworded),
    )
