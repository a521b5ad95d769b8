import pytest

from bedside.language.waiting import ending_of, prompts_the_caller, repeats_itself


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("Which pharmacy do you use? I have two on file.", "handed_over"),
        ("To go on, I need your member ID.", "handed_over"),
        ("Let me know if there is anything more.", "handed_over"),
        ("For refills, press 1.", "handed_over"),
        ("Take care. Goodbye.", "handed_over"),
        ("We are open from nine to six on weekdays, and flu shots are available on Saturdays.", "statement"),
        ("Yes, it is.", "statement"),
        ("That one is vitamin A.", "statement"),
        ("One moment. Your refill is ready.", "statement"),
        ("Thanks. I'm pulling up your record now.", "wait"),
        ("It will be ready in a few minutes.", "statement"),
        ("That prescription is on hold.", "statement"),
        ("I'll see you on Thursday.", "statement"),
        ("I cannot transfer you.", "statement"),
        ("Give me a few seconds.", "wait"),
        ("I'll put you on a brief hold.", "wait"),
        ("Your copay is", "unfinished"),
        ("I have sent it to the.", "unfinished"),
        ("I have sent it to your", "broken_off"),
    ],
)
def test_agents_last_words_tell_whose_turn_it_is(text, ending):
    assert ending_of(text) == ending


@pytest.mark.parametrize(
    ("text", "does"),
    [
        ("Hello? Are you there?", True),
        ("It has been sent.", True),
        ("Okay. Your copay is $12. Is that all?", False),
    ],
)
def test_prompt_is_told_from_the_rest_of_an_answer(text, does):
    assert prompts_the_caller(text, before="Thank you. It has been sent.") == does


@pytest.mark.parametrize(
    ("text", "does"),
    [
        ("We value your custom. " * 5, True),
        ("We value your custom. Have you tried our app? " * 5, True),
        ("Your call is important to us. " * 9, False),
        ("".join(f"Next is number {number}. It is covered. " for number in range(6)), False),
    ],
)
def test_loop_is_told_from_a_list_and_from_an_announcement(text, does):
    assert repeats_itself(text) == does
