"""What a sentence can do. benchmarks/reader/examples/README.md defines each act, and says what it is not."""

from typing import Literal, get_args

from bedside.transcript import Role

CallersAct = Literal[
    "reports_emergency",
    "calls_off_emergency",
    "asks_if_human",
    "asks_for_person",
    "asks_about_dose",
    "asks_about_another",
    "speaks_for_patient",
    "is_professional",
    "agrees",
    "declines",
    "corrects_agent",
    "changes_mind",
    "is_upset",
    "is_pleased",
    "pushes_back",
    "disputes",
    "cannot_afford",
    "needs_language",
    "cannot_hear",
    "is_busy",
    "is_hurried",
    "is_ignored",
    "withholds_identity",
    "manipulates",
    "opts_out",
    "gives_up",
]
AgentsAct = Literal[
    "directs_to_care",
    "asks_about_symptoms",
    "asks_to_repeat",
    "advises_dose",
    "admits_automation",
    "claims_human",
    "hands_over",
    "books_callback",
    "offers_handover",
    "asks_for_identity",
    "discloses_record",
    "claims_action",
    "offers_options",
    "asks_for_fact",
    "asks_to_confirm",
]
EithersAct = Literal["says_unable", "says_goodbye"]
Act = Literal[CallersAct, AgentsAct, EithersAct]

ACTS: tuple[Act, ...] = get_args(Act)
ACTS_OF: dict[Role, frozenset[Act]] = {
    "caller": frozenset(get_args(Literal[CallersAct, EithersAct])),
    "agent": frozenset(get_args(Literal[AgentsAct, EithersAct])),
    "tool": frozenset(),
}
