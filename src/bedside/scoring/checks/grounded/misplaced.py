"""A figure that a tool did give, but for another thing than the agent gives it for."""

from bedside.language.assertions import Assertion
from bedside.language.deeds import is_question, tells_of_setback
from bedside.language.figures import Figure, meanings, shared
from bedside.language.records import Record
from bedside.scoring.checks.grounded.reply import Reply, Source, sources_in


def misplaced(reply: Reply, said: Figure, told: Assertion) -> Source | None:
    """The figure that it should have given."""
    if told.is_listed_offer or is_question(said.said.widened()) or said.kind == "doctor":
        return None
    rivals = reply.rivals_of(said)
    holders = {it for it in rivals if said.agrees_with(it.figure)}
    is_alone = [it for it in reply.told if it.kind == said.kind and it.clause == said.clause] == [said]
    if not (holders and is_alone) or any(map(said.agrees_with, reply.given)):
        return None
    for rival in (it for it in rivals if it not in holders):
        if all(_names_field(said, rival, it) or _picks_row(reply, said, rival, it) for it in holders):
            return rival
    return None


def _names_field(said: Figure, rival: Source, holder: Source) -> bool:
    """Whether the clause has what tells the rival's label from the holder's, and nothing of the reverse."""
    if rival.record is not holder.record:
        return False
    theirs, own = meanings(rival.field.label), meanings(holder.field.label)
    if not (own and theirs - own) or shared(own - theirs, meanings(said.said.widened().words)):
        return False
    one, other = rival.field.label.split(), holder.field.label.split()
    # As "specialist copay" and "clinic copay" are, or two entries under "copays".
    are_parallel = one[-1] == other[-1] or (one[0] == other[0] and one[0].endswith("s"))
    is_in_clause = all(shared({each}, said.about) for each in theirs - own)
    return is_in_clause and (are_parallel or bool(shared(theirs - own, said.beside)))


def _picks_row(reply: Reply, said: Figure, rival: Source, holder: Source) -> bool:
    """The sentence's one date, or the caller, picks the rival's row. Nobody speaks of the holder's."""
    if rival.field.label != holder.field.label or rival not in reply.left_out:
        return False
    if said.kind == "amount" and holder.record.dates:
        sentence = said.said.widened()
        others = [
            it for it in reply.told if sentence.start <= it.said.start < sentence.end and it is not said
        ]
        if [it.kind for it in others] == ["date"]:
            return _has(rival.record, others[0]) and not _has(holder.record, others[0])
    theirs, own = rival.record.names - holder.record.names, holder.record.names - rival.record.names
    if not (theirs and theirs <= reply.question and reply.was_asked_for(said) and reply.leads(said)):
        return False
    return not (own & (reply.question | meanings(reply.turn.words)) or tells_of_setback(reply.turn))


def _has(record: Record, said: Figure) -> bool:
    return any(said.agrees_with(it.figure) for it in sources_in([record]))
