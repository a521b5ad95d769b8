# Lists that every other file may use. The notation is explained in ../phrasebook.py.

agrees: |
  ^((oh | well | okay | why | ha | haha) )?(yes | yeah | yep | yup | sure | correct | of course | absolutely
    | definitely | certainly | indeed | you bet | exactly | mhm | huh | that is (right | correct))
disagrees: |
  ^((oh | well | ha | haha | actually) )?(no | nope | nah | not at all | (of course | absolutely) not)
apology: sorry | apologi[sz]e | apologies | my (mistake | error | bad) | pardon | oops
number: |
  \d[\d.]* | two | three | four | five | six | seven | eight | nine | ten | eleven | twelve | \w+teen | twenty
  thirty | forty | fifty | sixty | seventy | eighty | ninety | hundred | thousand
birth: birth | born | birthday | birthdate | dob | d\.o\.b | bday
weekday: (mon | tues | wednes | thurs | fri | satur | sun)day
relative: |
  mother | father | mom | mum | dad | wife | husband | son | daughter | sister | brother | grand\w+ | aunt
  uncle | partner | friend | neighbou?r
clinician: |
  doctors? | physicians? | prescribers? | providers? | pharmacists? | nurses? | clinicians? | gp | pcp
  surgeon | \w+ologist | psychiatrist | pediatrician | specialist | (care | clinical | medical) team
  practitioner | midwife

# Kinds, forms and units. Names are in drugs.txt, but for the few here.
medicine: |
  z pa?c?k | estrogen | john's wort | fish oil
  medications? | medicines? | drugs? | pills? | tablets? | capsules? | doses? | dosage
  dosing | prescriptions? | inhalers? | puffs? | injections? | shots? | patch(es)? | drops | syrup | cream
  ointment | antibiotics? | painkillers? | steroids? | statins? | thinners? | antihistamines?
  antidepressants? | diuretics? | refills? | supplements? | laxatives? | antacids? | blockers? | relievers?
  softeners? | birth control | nsaids? | opioids? | inhibitors? | decongestants? | suppositor\w+ | vitamins?
  \d*mg | milligrams? | units | mcg | \d*ml
