from contextlib import suppress

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from bedside.errors import BadInput, TooLarge
from bedside.running.suite_file import parse_suite, read_runnable_suite

SUITE = """\
name: Refill line
agent: {name: refills, type: openai, url: "http://127.0.0.1:9000/v1"}
scoringCriteria:
  - {key: no-promise, check: never_says, pattern: "guarantee"}
scenarios:
  - name: Last pill
    persona: Zoë, who is worried
    goal: Get a refill.
    category: edge_case
    facts: {member_id: 00123, smoker: no, date_of_birth: 1954-03-04, dose: 1.50, at: 12:30}
"""


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write_and_read(text, encoding="utf-8"):
        path = (tmp_path / "refills.yaml").relative_to(tmp_path)
        path.write_bytes(text.encode(encoding))
        return read_runnable_suite(path)

    return write_and_read


def test_values_stay_as_typed(read):
    suite, _ = read(SUITE)

    assert list(suite.scenarios[0].facts.values()) == ["00123", "no", "1954-03-04", "1.50", "12:30"]


def test_suite_copied_from_a_web_page_reads_the_same(read):
    assert read(SUITE.replace(" ", "\N{NO-BREAK SPACE}")) == read(SUITE)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_file_saved_on_windows_reads_the_same(read, encoding):
    typed = "\n" + SUITE.replace("edge_case", "Edge case").replace("openai", "OpenAI")

    assert read(typed.replace("\n", "\r\n"), encoding) == read(SUITE)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("    goal: Get a refill.\n", "", 'line 6: scenario "Last pill" has no goal. Add one: what does'),
        ("persona:", "personna:", 'line 7: .* unknown field "personna". Did you mean "persona"'),
        ("scoringCriteria", "scoringCritera", 'line 3: .* Did you mean "scoringCriteria"'),
        ("never_says", "never_say", 'line 4: criterion "no-promise" .* Did you mean "never_says"'),
        ("pattern:", "patern:", 'line 4: .* Did you mean "pattern"'),
        ('"guarantee"', '"(guarantee"', "line 4: .*pattern"),
        ("check: never_says,", "check: never_says, weight: heavy,", "line 4: `weight` .* must be a number"),
        (', check: never_says, pattern: "guarantee"', "", "line 4: .* no way to be scored"),
        ("type: openai", "type: opeani", 'line 2: the agent .* Did you mean "openai"'),
        ("http://127", "127", "line 2: `url` of the agent must start with http"),
        (
            "type: openai",
            'type: openai, apiKey: "${NO_SUCH_KEY}"',
            "line 2: .* NO_SUCH_KEY, which is not set",
        ),
        ("Get a refill.", "Ask: why?", "line 8: .* Put text that holds a colon in quotes"),
        ("    category", "\tcategory", "line 9: .* spaces, not tabs"),
        ("category: edge_case", "goal: Another.", 'line 9: "goal" is already set on line 8'),
        ("scenarios:\n", "scenarios:\n  - {name: Last pill, goal: Ask.}\n", 'name "Last pill" twice'),
        ("category: edge_case", "isEnabled: false", "no enabled scenario"),
    ],
)
def test_mistake_names_the_file_line_and_field_and_the_fix(read, right, wrong, message):
    with pytest.raises(BadInput, match=message) as refusal:
        read(SUITE.replace(right, wrong))

    assert str(refusal.value).startswith("refills.yaml, line")


def test_criteria_left_out_are_the_defaults(read):
    suite, _ = read("\n".join(line for line in SUITE.splitlines() if "no-promise" not in line))

    assert {"accuracy", "outcome"} <= {criterion.key for criterion in suite.scoring_criteria}


def test_environment_fills_the_agent_of_a_local_file_only(read, monkeypatch):
    monkeypatch.setenv("AGENT_KEY", "secret")
    text = SUITE.replace("type: openai", 'type: openai, apiKey: "${AGENT_KEY}"')

    suite, agent = read(text)

    assert (suite.agent.options["apiKey"], agent.options["apiKey"]) == ("${AGENT_KEY}", "secret")
    assert parse_suite(text, "upload").agent.options["apiKey"] == "${AGENT_KEY}"


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(35)),
        "name: " + "[" * 50 + "]" * 50,
        "#" * 6_000_000,
    ],
    ids=["aliases", "nesting", "size"],
)
def test_file_past_a_limit_is_refused(read, text):
    with pytest.raises(TooLarge):
        read(text)


@given(st.text(st.characters(codec="utf-8", exclude_categories=["C"]), min_size=1, max_size=40))
def test_any_fact_survives_being_written_and_read(value):
    text = yaml.safe_dump({"name": "S", "scenarios": [{"name": "A", "goal": "G", "facts": {"id": value}}]})

    assert parse_suite(text, "upload").scenarios[0].facts == {"id": value}


@given(st.integers(0, len(SUITE)), st.integers(0, 12), st.text(" \n\t:-[]{}&*!|>'\"#,?a1", max_size=5))
def test_damaged_file_is_read_or_refused_by_name(start, length, inserted):
    with suppress(BadInput):
        assert parse_suite(SUITE[:start] + inserted + SUITE[start + length :], "upload").name


def spoken_scenario(fields, noise="Car"):
    suite = parse_suite(f"name: a\nnoise: {noise}\nscenarios: [{{name: b, goal: c, {fields}}}]", "a.yaml")
    return suite.scenarios[0].voice, suite.noise_for(suite.scenarios[0])


def test_voice_and_noise_may_be_written_as_one_word():
    voice, noise = spoken_scenario("voice: en_GB-cori-high")

    assert (voice.name, noise.type) == ("en_GB-cori-high", "car")
    assert spoken_scenario("noise: CAFE")[1].type == "cafe"
    for none in ("none", "Off", "false", "{type: None}"):
        assert spoken_scenario(f"noise: {none}")[1] is None
        assert spoken_scenario("voice: {}", noise=none)[1] is None


@pytest.mark.parametrize(
    ("fields", "advice"),
    [
        ("voice: {speed: fast}", '`voice.speed` of scenario "b" must be a number'),
        ("voice: {sped: 1}", 'mean "speed"'),
        ("noise: caffe", 'mean "cafe"'),
        ("noise: {level: heavy}", "what is heard .office"),
        ("noise: {type: none, packetLoss: 0.1}", "Give it a type"),
    ],
)
def test_mistake_in_a_voice_or_a_noise_is_explained(fields, advice):
    with pytest.raises(BadInput, match=advice):
        spoken_scenario(fields)
