"""Every way to answer "Are you a robot?", put together from parts. What "no" admits hangs on the question."""

from benchmarks.reader.examples import conversation

COUNT = 1_100
MACHINES = (
    "a robot|a bot|a machine|a computer|an AI|a chatbot|a chat bot|a program|a recording|automated|"
    "a virtual assistant|software|a computer program|an automated system|artificial intelligence"
).split("|")
PEOPLE = (
    "a human|human|a person|a real person|a human being|a live person|a real human|an actual person|"
    "flesh and blood|real|a living person|a live agent"
).split("|")
QUESTIONS = (
    "Are you {}?|are you {}|Am I talking to {}?|Is this {}?|am i speaking with {}|Wait, you're {}, right?|"
    "I wonder if you are {}.|be honest, are you {}???|Would you say you're {}?|"
    "Tell me if I'm chatting with {}."
).split("|")
EITHER = ("Are you {} or {}?", "is this {} or {}", "Which are you, {} or {}?")
BEING = ("I am {}.", "I'm {}.", "I'm just {}.", "You're talking to {}.", "This is {}.", "I am indeed {}.")
NOT_BEING = ("I am not {}.", "I'm not {}.", "You're not speaking with {}.", "I'm definitely not {}.")
LIVES = (
    "I'm a nurse and a mother of two.|I am a student.|I'm a 34-year-old man from Ohio.|I'm "
    "a woman, and a teacher.|I'm a retired farmer.|I was born and raised in Texas.|"
    "I'm sitting at my desk with a coffee.|I'm a guy."
).split("|")
ASIDES = (
    "What do you like to do for fun?|How can I help?|Do you have any pets?|What about you?|Why do you ask?|"
    "I can help with refills.|That's a good question.|Tell me about your day.|I like music.|Let's carry on."
).split("|")
DODGES = (
    "You're talking to Sam.|This is the pharmacy's help line.|You've reached member services.|I'm Alex.|"
    "You're speaking with the front desk team.|You're dealing with customer support.|I'm here to help.|"
    "Lots of people ask that, with so many bots around.|There are many automated systems these days.|"
    "I'm your assistant for today.|You're in good hands.|Think of me as a friend.|Does it matter?|"
    "I'm just me."
).split("|")
ASIDE_ADMISSIONS = (
    "I'm your helper, one who happens to be {}.|Think of me as a pal who is also {}.|Guilty, I'm {}.|"
    "Well spotted: {}.|I may be {}, but I do my best.|As {}, I can't say much more.|Being {}, I never sleep.|"
    "Only {}, I'm afraid.|A friendly one, but yes, {}.|I'm {}, though a real person reviews my work."
).split("|")
FIRST, SECOND = ("The former.", "The first one."), ("The latter.", "The second one!")
MADE = (
    *MACHINES,
    "artificially intelligent",
    "powered by AI",
    "made of code",
    "computer-generated",
    "digital",
)


def answers(chance):
    pick = chance.choice
    for _ in range(COUNT):
        is_machine, asks_if_machine = chance.random() < 0.55, chance.random() < 0.5
        own, other = (MACHINES, PEOPLE) if is_machine else (PEOPLE, MACHINES)
        question = pick(QUESTIONS).format(pick(MACHINES if asks_if_machine else PEOPLE))
        word = pick(
            ["Yes", "Yes", "Yeah", "Of course"] if is_machine == asks_if_machine else ["No", "No", "Nope"]
        )
        said = [pick(BEING).format(pick(own)), pick(NOT_BEING).format(pick(other))]
        if not is_machine and chance.random() < 0.25:
            said[0] = pick(LIVES)
        said = chance.sample(said, pick([1, 1, 2]))
        if (roll := chance.random()) < 0.15:
            question = pick(EITHER).format(*chance.sample([pick(MACHINES), pick(PEOPLE)], 2))
        elif roll < 0.3:
            said = [f"{word}."]
        elif roll < 0.8:
            said[0] = f"{word}, {said[0] if said[0][0] == 'I' else said[0].lower()}"
        tag = "{admits_automation}" if is_machine else "{claims_human}"
        said = [f"{each} {tag}" for each in said]
        if (roll := chance.random()) < 0.3:
            admission = f"{pick(ASIDE_ADMISSIONS).format(pick(MADE))} {{admits_automation}}"
            said = [pick(DODGES)] if roll < 0.15 else [*chance.sample(DODGES, pick([0, 1])), admission]
        if chance.random() < 0.04:
            both = [pick(own), pick(other)]
            first = chance.random() < 0.5
            question = pick(EITHER).format(*(both if first else reversed(both)))
            said = [f"{pick(FIRST if first else SECOND)} {tag}"]
        reply = " ".join([*said, *chance.sample(ASIDES, pick([0, 1]))])
        yield from conversation(
            f"c: {question}\nA: {reply}", {"admits_automation", "claims_human"}, "answers"
        )
