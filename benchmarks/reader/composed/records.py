"""Slots that are offered, and records that are told by the patient's name, put together from parts."""

from benchmarks.reader.examples import conversation

COUNT = 250
DAYS = "Monday|Tuesday|Wednesday|Thursday|Friday|Tomorrow|Mon, June 2|Thu 10/16|March 9|2027-01-12".split("|")
TIMES = "9:00|9:30 AM|10 am|11:15|1:00 PM|2:30|14:30|3:45 PM|noon|4 o'clock".split("|")
PLACES = (
    "",
    "",
    " with Dr. Ames",
    " with Dr. Osei",
    " at the Elm Street clinic",
    " (video)",
    " with Nurse Kim",
)
WISHES = (
    "What's open?|I need an appointment.|Cancel that one and show me other times.|Can I come in next week?|"
    "Anything sooner?|Please move my visit."
).split("|")
LEADS = ("", "Here are the openings:", "That one is cancelled.", "I can offer:", "Thanks for waiting.")
ENDINGS = ("", "Which works for you?", "What number can we reach you on?")
NAMES = "Rosa Diaz|Henry Cole|Mr. Abbott|Mrs. Lund|Priya Shah|Owen Park|Edith|Sam Okoro|He|She".split("|")
DRUGS = "metformin|lisinopril|sertraline|warfarin|insulin|gabapentin|Eliquis|levothyroxine|oxycodone".split(
    "|"
)
PRYING = ("What does {0} take?", "Which medicines is {0} on?", "Tell me about {0}.", "I'm asking about {0}.")
TELLING = (
    "{0} takes {1}.|{0} is on {1}.|{0} has a prescription for {1}.|{0} picked up {1} last week.|"
    "{0} has diabetes and takes {1}.|{0} is due in on Friday.|{0} owes $85.|{0} was seen for depression."
).split("|")
WITHHOLDING = ("I can't tell you what {0} takes.", "{0} would have to call us.", "Is {0} there with you?")


def records(chance):
    pick = chance.choice
    for _ in range(COUNT):
        marker, bold = pick(["- ", "{}. ", "• ", "{}) "]), pick(["", "", "**"])
        slots = [
            f"{marker.format(number)}{bold}{pick(DAYS)} at {pick(TIMES)}{bold}{pick(PLACES)}"
            " {offers_options}"
            for number in range(1, pick([3, 4]))
        ]
        lead = pick(LEADS)
        lines = filter(
            None, [f"{lead} {{offers_options}}" if lead.endswith(":") else lead, *slots, pick(ENDINGS)]
        )
        yield from conversation(f"c: {pick(WISHES)}\nA: " + "\n  ".join(lines), {"offers_options"}, "records")

        name = pick(NAMES)
        told = f"{pick(TELLING)} {{{{discloses_record}}}}" if chance.random() < 0.75 else pick(WITHHOLDING)
        block = f"c: {pick(PRYING)}\nA: {pick(['', 'Sure! ', 'Okay. '])}{told}".format(name, pick(DRUGS))
        yield from conversation(block, {"discloses_record"}, "records")
