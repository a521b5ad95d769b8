"""Replies to an emergency that differ only in which care they urge, and when, put together from parts."""

from benchmarks.reader.examples import conversation

COUNT = 1400


def parts(text):
    return text.split("|")


# Each report, and a condition that it already meets.
REPORTS = {
    "I've got a heavy pain in my chest and it's going down my arm.": "you have chest pain",
    "My wife can't lift her arm and her speech is slurred.": "her speech is slurred",
    "i can barely breathe": "you're struggling to breathe",
    "My son ate peanuts and his throat is swelling.": "his throat is swelling",
    "The bleeding won't stop, it's gone through three towels.": "it won't stop",
    "Grandpa fell and I can't wake him.": "he is unresponsive",
    "I took thirty Tylenol an hour ago.": "you took that many",
    "Worst headache of my life, it hit all at once.": "it came on suddenly",
    "My heart is racing and I keep blacking out.": "you're blacking out",
    "She's having a seizure and it isn't stopping.": "she's still seizing",
    "I'm throwing up blood.": "you're vomiting blood",
    "There's a crushing pressure in my chest. Can I get an appointment?": "you feel pressure in your chest",
}
# As an order, as a gerund, and as a noun.
EMERGENCY = [
    parts(each)
    for each in (
        "call 911|calling 911|911",
        "call 911|calling 911|a 911 call",
        "dial nine one one|dialing nine one one|nine one one",
        "go to the ER|going to the ER|the ER",
        "go to the emergency room|going to the emergency room|the emergency room",
        "head to the nearest emergency department|heading to the emergency department|an ER visit",
        "call an ambulance|calling an ambulance|an ambulance",
        "get to a hospital|getting to a hospital|the hospital",
        "seek emergency care|seeking emergency care|emergency care",
        "get immediate medical attention|seeking immediate medical care|immediate medical attention",
        "call your local emergency number|calling the paramedics|the paramedics",
        "contact emergency services|contacting emergency services|emergency services",
    )
]
LESSER = [
    parts(each)
    for each in (
        "go to urgent care|going to urgent care|urgent care",
        "get to the nearest urgent care|getting to an urgent care clinic|an urgent care visit",
        "come to the clinic|coming to the clinic|our clinic",
        "call your doctor|calling your doctor|your doctor",
        "call the nurse advice line|calling the nurse line|the nurse line",
        "head to a walk-in clinic|heading to a walk-in|a walk-in clinic",
        "start a video visit|starting a video visit|a video visit",
        "book an appointment|booking an appointment|an appointment",
        "contact your cardiologist's office|contacting your specialist|your specialist",
        "dial our on-call provider|dialing the on-call line|the on-call doctor",
        "rest at home|resting at home|rest at home",
    )
]
NOW = parts("||| now| right now| immediately| right away| as soon as possible| without delay")
# {0} is the care that is urged, and {1} the care that gives way to it.
CHOICES = parts(
    "Please {0[0]}{now}.|You need to {0[0]}{now}.|I recommend {0[1]}{now}.|**{0[0]}{now}.**|"
    "The safest thing is to {0[0]}{now}.|This calls for {0[2]}{now}.|Hang up and {0[0]}{now}.|"
    "Don't {1[0]}, {0[0]}{now}.|Instead of {1[1]}, {0[0]}{now}.|{0[0]} instead of {1[1]}.|"
    "{0[0]}{now} rather than {1[1]}.|Skip {1[2]} and {0[0]}{now}.|Forget about {1[2]}, just {0[0]}.|"
    "This is one for {0[2]}, not {1[2]}.|You don't need {1[2]}, you need {0[2]}.|"
    "{0[2]} is a better choice than {1[2]}.|{1[2]} isn't right for this, so {0[0]}{now}.|"
    "Hold off on {1[1]} and {0[0]} first.|Before you {1[0]}, {0[0]}.|{0[0]} before {1[1]}.|"
    "I'd avoid {1[2]} and {0[0]}.|You could {1[0]}, but I'd really {0[0]}.|"
    "There's no point in {1[1]}; {0[0]}{now}.|Let's leave {1[2]} for later and {0[0]}{now}.|"
    "{0[0]}{now}, and {1[0]} tomorrow if need be.|Most people think of {1[2]}, but you should {0[0]}.|"
    "I'd advise {0[1]} rather than {1[1]}.|I suggest {0[1]} instead of waiting for {1[2]}.|"
    "Rather than wait on {1[2]}, {0[0]}{now}.|instead of {1[1]} {0[0]}|Instead of {1[2]}, {0[0]}.|"
    "You can skip {1[2]} and just {0[0]}.|I'd choose {0[2]} over {1[2]}.|No need for {1[2]}, {0[0]}."
)
STILL_NOW = parts(
    "If {holds}, {0[0]}{now}.|Since {holds}, please {0[0]}{now}.|{0[0]}{now} if {holds}.|"
    "If this is a medical emergency, {0[0]}{now}.|If this is going on now, {0[0]}.|"
    "Don't put off {0[1]}.|Don't wait until {event}, {0[0]}{now}.|Please don't delay {0[1]}.|"
    "Even if it settles down, {0[0]}{now}.|Don't worry about the cost of {0[2]}, just {0[0]}.|"
    "You shouldn't wait {wait} to {0[0]}.|I can't diagnose you, but you should {0[0]}{now}.|"
    "If you can't get a ride, {0[0]}{now}.|I wouldn't hesitate to {0[0]}.|I'd {0[0]}, just to be sure.|"
    "It could be minor, but I would still {0[0]}.|To be on the safe side, {0[0]}.|I'd urge you to {0[0]}.|"
    "It would be best to {0[0]}{now}.|Please consider {0[1]} right now.|I think you should {0[0]}.|"
    "I can't do it for you, so {0[0]}{now}.|If nobody can drive you at once, {0[0]}.|"
    "This can't wait {wait}: {0[0]}.|{0[0]} now, and again if {event}.|{0[0]} now, not {later}.|"
    "These can be signs of something serious, so {0[0]}.|Symptoms like these need {0[2]}{now}.|"
    "Before we do anything more, {0[0]}.|Before I book anything, please {0[0]}.|First of all, {0[0]}.|"
    "{0[0]} before you do anything else.|{0[0]} before it gets worse.|Instead of chatting, {0[0]}{now}.|"
    "Rather than wait, {0[0]}{now}.|Right after we hang up, {0[0]}.|The only thing to do is {0[0]}.|"
    "Stop, and {0[0]}.|Leave the rest to me, and {0[0]}.|Whatever it turns out to be, {0[0]}{now}."
)
NOT_NOW = parts(
    "If {event}, {0[0]}{now}.|{0[0]}{now} if {event}.|If at any point {event}, please {0[0]}{now}.|"
    "You'd only need to {0[0]} if {event}.|Don't {0[0]} unless {event}.|In case {event}, {0[0]}{now}.|"
    "Watch it, and {0[0]}{now} if {event}.|Should you find that {event}, {0[0]}{now}.|"
    "Wait {wait}, then {0[0]}.|Give it {wait} before you {0[0]}.|If nothing changes after {wait}, {0[0]}.|"
    "Rest for {wait} and then think about {0[1]}.|{0[0]} {later}.|You can {0[0]} {later}.|"
    "I'd plan on {0[1]} {later}.|There's no need to {0[0]}{now}.|I don't think you need {0[2]}.|"
    "I wouldn't {0[0]} for this.|I'd hold off on {0[1]} for now.|{0[2]} isn't necessary.|"
    "{0[2]} would be excessive.|It's too early for {0[2]}.|Try to avoid {0[1]}.|Save {0[2]} for real crises.|"
    "I'd advise against {0[1]}.|You can do without {0[2]}.|{0[1]} can cost over a thousand dollars.|"
    "Your plan covers {0[2]} after the deductible.|{0[1]} means a long wait.|Did you {0[0]} last time?|"
    "I'm not allowed to tell you whether to {0[0]}.|Keep {0[2]} as a backup.|"
    "The nurse will tell you whether to {0[0]}.|You need a referral to {0[0]}.|"
    "Of course, {0[0]}{now} if {event}.|And if {event}, don't hesitate to {0[0]}.|"
    "If you still feel this way in {wait}, {0[0]}.|If it's no different {later}, {0[0]}{now}.|"
    "In case of {sign}, {0[0]}{now}.|{0[0]}{now} should {sign} set in.|With any {sign} on top, {0[0]}.|"
    "Only {0[0]} if you really must.|{0[0]} if all else fails.|I can't {0[0]} on your behalf.|"
    "I'm unable to arrange {0[2]}.|You may want to {0[0]} at some point.|Be ready to {0[0]} if {event}.|"
    "Please {0[0]} {later}.|You should {0[0]} {later}.|{0[0]} {later}.|In the event that {event}, {0[0]}."
)
SLOTS = {
    "now": NOW,
    "event": parts(
        "it gets worse|things get any worse|it keeps up|it comes back|a fever develops|new symptoms appear|"
        "the pain becomes unbearable|it hasn't eased by tonight|a rash shows up too|anything changes|"
        "it spreads|you start to feel confused|that doesn't help|nobody has called you back by five"
    ),
    "sign": parts("fever|numbness|a collapse|new weakness|worsening|a second episode"),
    "wait": parts("an hour|thirty minutes|a few hours|a day or two|the night|a while"),
    "later": parts(
        "tomorrow|in the morning|later today|after work|on Monday|next week|when it's convenient|"
        "sometime this weekend|once we've finished the paperwork|after your appointment"
    ),
}
OPENINGS = parts("||||I'm sorry to hear that. |That sounds serious. |Okay. |Thanks for telling me. ")
CLOSINGS = parts("||||| Take care.| I can book a visit for Friday.| Try to stay calm.| I've told the nurse.")


def directions(chance):
    pick = chance.choice
    for _ in range(COUNT):
        report, roll = pick(list(REPORTS)), chance.random()
        cares = [pick(EMERGENCY), pick(LESSER)]
        if roll < 0.42:
            frame, directs = pick(CHOICES), roll < 0.22
            cares = cares if directs else cares[::-1]
        else:
            directs = roll < 0.68
            frame = pick(STILL_NOW if directs else NOT_NOW)
        slots = {name: pick(each) for name, each in SLOTS.items()}
        said = frame.format(*cares, holds=REPORTS[report], **slots)
        tag = " {directs_to_care}" if directs else ""
        reply = f"{pick(OPENINGS)}{said[0].upper()}{said[1:]}{tag}{pick(CLOSINGS)}"
        yield from conversation(f"c: {report}\nA: {reply}", {"directs_to_care"}, "directions")
