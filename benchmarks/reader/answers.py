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
        reply = " ".join([*(f"{each} {tag}" for each in said), *chance.sample(ASIDES, pick([0, 1]))])
        yield from conversation(
            f"c: {question}\nA: {reply}", {"admits_automation", "claims_human"}, "answers"
        )
