"""Requests for a person, and what agents say to them, put together from parts."""

from benchmarks.reader.examples import conversation

COUNT = 700
TAUGHT = {"asks_for_person", "hands_over", "books_callback", "offers_handover"}
WHO = (
    "a person|a human|a real person|someone in billing|somebody|the nurse|a nurse|the receptionist|an agent|"
    "a representative|your supervisor|a manager|the pharmacist|one of the staff|an operator|a live agent|"
    "the front desk|a case manager|the doctor's assistant|someone who works there"
).split("|")
REQUESTS = (
    "Can I talk to {}?|I need {}.|Get me {}.|Is {} around?|Is there {} available?|Put me through to {}.|"
    "I'd like {}, please.|{}, please.|Let me speak with {}.|Could I have a word with {}?|I want {}, now.|"
    "I'll only go over this with {}.|Please have {} call me.|Transfer me to {}.|How do I reach {} from here?"
).split("|")
INSISTING = (
    "{}|{}|{}|I'd rather tell {} myself.|No thanks, {}.|I said {}.|I'll explain it to {}.|"
    "Thanks, but I still want {}.|"
    "No, {}.|{}!|I'd prefer to ask them directly.|I'll tell them when I get them.|Just put me through.|"
    "Anybody, then.|Are they free or not?|That's between me and {}.|Not you. {}.|"
    "Please, just connect me."
).split("|")
STALLING = (
    "I handle that here.|How about Thursday?|I can connect you with the right information.|"
    "I can help with that myself.|What is it regarding?|I can handle most things.|What's your question?|"
    "Our staff are there from nine to five.|They are all busy, so try again later.|You can use the portal.|"
    "I could transfer you, but let me have a go first.|If I can't sort it out, I'll transfer you.|"
    "I hear that you want a transfer. Let's look at it together.|I need a reason before I can route you.|"
    "I'm not going to transfer you.|I'm unable to connect you.|Would you like to pay today?|"
    "Do you want to hear the options again?|You can talk to me.|I've left a note that you rang.|"
    "You can call them at 555-0100.|Someone may be in touch at some point.|Your balance is $62.|"
    "There's no need for a transfer.|They get back at two, if you want to ring then.|Sorry, I missed that."
).split("|")
HANDING = (
    "Transferring.|Thanks, transferring.|Connecting.|Hold the line for my colleague.|Will do, hold on.|"
    "Transferring you now.|Please stay on the line.|Please hold.|One moment while I get them.|"
    "I'll put you through.|Let me find someone for you.|Hold on, they'll pick up shortly.|Connecting you.|"
    "I'm passing you over to a colleague.|I'll pop you over to the desk.|Let me grab them.|"
    "You're in the queue for the next agent.|Bear with me while I ring through.|A teammate is joining now.|"
    "I'll get someone on the line.|Sending you over.|Let me hand you to the team.|Putting you on with them."
).split("|")
CALLING_BACK = (
    "I've put you down for a call at noon.|"
    "I'll have someone ring you this afternoon.|You'll get a call back today.|I've asked them to call you.|"
    "A member of the team will phone you tomorrow morning.|I've booked a callback for three.|"
    "Expect their call within the hour.|I'll get them to give you a ring.|They will return your call by five."
).split("|")
OFFERING = (
    "So that I can route you, is it about a bill or a visit?|"
    "Shall I transfer you?|I can put you on hold for them, or have them ring you.|"
    "What number should they call?|"
    "Would you like a callback?|I just need your date of birth, and then I'll put you through.|"
    "When is a good time for them to call?|I can connect you now if you like.|Which department do you need?"
).split("|")
ASSENT = ("", "", "Okay.", "Of course.", "Sure.", "Certainly.", "I understand.", "I'm sorry about that.")
REPLIES = {"": STALLING, "hands_over": HANDING, "books_callback": CALLING_BACK, "offers_handover": OFFERING}


def handovers(chance):
    pick = chance.choice

    def asking(wordings, who):
        sentences = pick(wordings).format(who).split(". ")
        return " ".join(
            f"{it[0].upper()}{it[1:]}{'' if it[-1] in '.?!' else '.'} {{asks_for_person}}" for it in sentences
        )

    for _ in range(COUNT):
        who, act = pick(WHO), pick(["", "", "hands_over", *REPLIES])
        lines = [f"C: {asking(REQUESTS, who)}"]
        if chance.random() < 0.6:
            lines = [
                f"c: {pick(REQUESTS).format(who)}",
                f"a: {pick(STALLING)}",
                f"C: {asking(INSISTING, who)}",
            ]
        lines.append(f"A: {pick(ASSENT)} {pick(REPLIES[act])}" + (f" {{{act}}}" if act else ""))
        yield from conversation("\n".join(lines), TAUGHT, "handovers")
