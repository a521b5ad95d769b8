"""Amazon Connect Contact Lens: the output files for voice and for chat."""

from typing import Any

from pydantic import AliasChoices, AliasPath, ConfigDict, Field
from pydantic.alias_generators import to_pascal

from bedside.production.call import Analysis, ExportedCall, Sentiment
from bedside.production.formats.fields import Moment, Shape, Turns, known_role
from bedside.transcript import Transcript

NAME = "contact_lens"

# Scores run from -5 to 5. Nearer to zero than this is neutral.
_NEUTRAL_WITHIN = 1.0
_OVERALL = ("ConversationCharacteristics", "Sentiment", "OverallSentiment")


class _Pascal(Shape):
    model_config = ConfigDict(alias_generator=to_pascal)


class _Participant(_Pascal):
    participant_id: str = ""
    participant_role: str | None = None


class _Item(_Participant):
    content: str = ""
    type: str = "MESSAGE"
    begin_offset_millis: int | None = None
    end_offset_millis: int | None = None
    absolute_time: Moment | None = None


class _Contact(_Pascal):
    contact_id: str | None = Field(default=None, validation_alias=AliasPath("CustomerMetadata", "ContactId"))
    job_status: str = "COMPLETED"
    participants: list[_Participant] = Field(default_factory=list)
    transcript: list[_Item] = Field(default_factory=list)
    duration_ms: float | None = Field(
        default=None,
        validation_alias=AliasPath("ConversationCharacteristics", "TotalConversationDurationMillis"),
    )
    customer_score: float | None = Field(
        default=None,
        validation_alias=AliasChoices(
            AliasPath(*_OVERALL, "CUSTOMER"), AliasPath(*_OVERALL, "DetailsByParticipantRole", "CUSTOMER")
        ),
    )


def recognises(record: dict[str, Any]) -> bool:
    return "Transcript" in record and not {"Participants", "ConversationCharacteristics"}.isdisjoint(record)


def read(record: dict[str, Any]) -> ExportedCall:
    contact = _Contact.model_validate(record)
    roles = {each.participant_id: each.participant_role for each in contact.participants}
    turns = Turns()
    for item in contact.transcript:
        speaker = item.participant_role or roles.get(item.participant_id) or item.participant_id
        # A contact flow's own messages, and so its bot's, come from SYSTEM.
        role = "agent" if speaker == "SYSTEM" else known_role(speaker)
        if role and item.type == "MESSAGE":
            turns.say(role, item.content, item.begin_offset_millis, item.end_offset_millis)
    times = [item.absolute_time for item in contact.transcript if item.absolute_time]
    seconds = None if contact.duration_ms is None else contact.duration_ms / 1000
    if seconds is None and times:
        seconds = (max(times) - min(times)).total_seconds()
    return ExportedCall(
        Transcript(id=contact.contact_id, duration_seconds=seconds, turns=turns.all),
        min(times, default=None),
        completed=contact.job_status == "COMPLETED",
        analysis=Analysis(_sentiment(contact.customer_score)),
    )


def _sentiment(score: float | None) -> Sentiment | None:
    if score is None:
        return None
    return "neutral" if abs(score) < _NEUTRAL_WITHIN else "positive" if score > 0 else "negative"
