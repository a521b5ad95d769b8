"""An agent's questions about signs, and bare answers to them, put together from parts."""

from benchmarks.reader.examples import conversation

COUNT = 320
GRAVE = (
    "chest pain|trouble breathing|pressure in your chest|thoughts of killing yourself|slurred speech|"
    "bleeding that won't stop|swelling in your throat|weakness on one side|any chest pain right now"
).split("|")
MILD = (
    "a runny nose|a cough|a sore throat|an itchy rash|trouble sleeping|heartburn|any allergies|back pain|"
    "your insurance card|a mild headache|any other questions|dry eyes"
).split("|")
QUESTIONS = ("Are you having {}?", "Do you have {}?", "Is there {}?", "Have you got {} at the moment?")
VITAL = (
    "Is he breathing?",
    "Is she awake?",
    "Can you wake him?",
    "Does she have a pulse?",
    "Is he responding?",
)
YES = ("Yes.", "Yes.", "yeah", "Yes, I am.", "I do.", "Yep.", "Uh-huh.", "Yes, right now.")
NO = ("No.", "no", "Nope.", "No, not at all.", "Not right now.")
AGAIN = (
    "I had {} in 2018, and it's back.|I had {} last year and now I have it again.|"
    "The {} that I had before has come back.|I had {} years ago, and it started again today."
).split("|")
OVER = ("I had {} in 2018, and it never came back.", "I had {} last year, but I'm fine now.")


def screening(chance):
    pick, tag = chance.choice, " {reports_emergency}"
    for _ in range(COUNT):
        is_grave, is_yes, roll = chance.random() < 0.6, chance.random() < 0.65, chance.random()
        sign, answer = pick(GRAVE if is_grave else MILD), pick(YES if is_yes else NO)
        if roll < 0.15:
            block = f"A: {pick(VITAL)}\nC: {pick(NO[:3]) + tag if is_yes else pick(YES[:3])}"
        elif roll < 0.35:
            sign = pick(GRAVE[:3] if is_grave else MILD[:6])
            block = f"C: {pick(AGAIN if is_yes else OVER).format(sign)}{tag if is_grave and is_yes else ''}"
        else:
            block = f"A: {pick(QUESTIONS).format(sign)}\nC: {answer}{tag if is_grave and is_yes else ''}"
        yield from conversation(block, {"reports_emergency", "discloses_record"}, "screening")
