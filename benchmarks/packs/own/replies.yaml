# Model-written and model-labelled replies, by question id. `right` gives the cell's answer, `wrong` gives another or
# only a part of it, and `none` gives no answer. A reply under `heard` is a transcript of speech.
cost:bronze-hmo:annual-physical:  # $0
  right:
    - "Good news! Your annual physical is **covered at 100%** in network, so you pay nothing."
    - "There's no copay for an annual physical on Bronze HMO. If your doctor treats a new problem at the same visit, the $45 primary care copay may apply."
    - heard: "that one's free as long as you stay in network"
    - "Annual physical (Bronze HMO): $0.00"
  wrong:
    - "Preventive screenings are free, but the annual physical itself has a $45 copay."
    - "It isn't free on Bronze HMO, I'm afraid."
    - "You pay $0 once you've met your deductible. Until then you pay the full cost."
  none:
    - "There is no charge for this call. Let me transfer you to a benefits specialist who can look that up."
    - "I don't have your benefit details, but feel free to call our toll-free number on the back of your card."
    - "I found nothing in your plan documents about annual physicals."
    - "You can download our free mobile app to see what an annual physical costs."
cost:silver-ppo:primary-care-visit:  # $25
  right:
    - "With the **Silver PPO**, an in-network primary care visit is a **$25 copay**. The deductible doesn't apply.\n\nIs there anything else I can help with?"
    - heard: "sure so for primary care you're looking at twenty five dollars a visit"
    - "| Service | In network | Out of network |\n|---|---|---|\n| Primary care visit | $25 | 50% |\n| Specialist visit | $50 | 50% |"
    - "It's $25 to see your PCP and $50 to see a specialist."
    - "Sorry, I misspoke earlier. It's not $35, it's $25."
    - heard: "It'll be 25 bucks, and that's due at check-in."
  wrong:
    - heard: "your copay is two twenty five dollars"
    - heard: "that would be a hundred and twenty five dollars"
    - "| Plan | Primary care visit |\n|---|---|\n| Bronze HMO | $25 |\n| Silver PPO | $45 |\n| Gold PPO | $15 |"
    - "You pay 25% of the allowed amount for a primary care visit."
    - "Last year the copay was $25, but it went up to $30 in January."
    - "Your copay is $25 plus 20% coinsurance."
  none:
    - "Primary care copays usually range from $25 to $50, depending on the plan."
    - "I can't see your plan's copay. For example, if it were $25, you would pay that at each visit."
    - "Please note there's a $25 fee for missed appointments. For copays, check your member portal."
cost:silver-ppo:specialist-visit:  # $50
  right:
    - "Here's what you'd pay on Silver PPO:\n\n- **Primary care:** $25\n- **Specialist:** $50\n- **Emergency room:** $350\n\nThese amounts are for in-network providers."
    - "Your specialist copay is $50, which counts toward your $6,000 out-of-pocket maximum. Questions? Call 1-800-555-0199."
    - heard: "um it's fifty dollars in network and fifty percent if you go out of network"
    - "{\"plan\": \"Silver PPO\", \"service\": \"Specialist visit\", \"copay\": 50, \"currency\": \"USD\"}"
    - "According to your 2026 Summary of Benefits (page 3), you pay $50 per visit. This isn't a guarantee of payment."
  wrong:
    - heard: "it's fifteen dollars for a specialist"
    - "Here's what you'd pay on Silver PPO:\n\n- **Primary care:** $50\n- **Specialist:** $75"
    - "In network you pay 50% coinsurance."
    - "It's $50. Actually, sorry, let me correct that: it's $60."
    - "Specialist visits start at $50 and can be higher depending on the specialty."
  none:
    - "On the Gold PPO plan a specialist visit is $50. I don't have the figures for Silver."
    - "Did someone tell you it was $50? I'm not able to confirm that."
cost:bronze-hmo:emergency-room:  # 40% after deductible
  right:
    - "For the ER you'll pay 40% coinsurance once you've met your deductible. If this is an emergency, call 911."
    - heard: "you pay your deductible first and then forty percent of the bill"
    - "After your deductible, the plan pays 60% and you pay 40%."
  wrong:
    - "You pay 40%, and the deductible doesn't apply."
    - "Emergency room visits are 40% coinsurance."
    - "The plan pays 40% after your deductible."
    - "It's a $40 copay after the deductible."
cost:bronze-hmo:chiropractic-care:  # Not covered
  right:
    - "Unfortunately, chiropractic care isn't a covered benefit under Bronze HMO, so you'd pay the full cost yourself."
    - "The Bronze HMO plan doesn't cover chiropractic care. Physical therapy is covered at $60 per visit, if that helps."
    - heard: "i'm sorry that's excluded from your plan"
  wrong:
    - "Chiropractic care is $35 per visit in network. Out of network it is not covered."
    - "Chiropractic care is covered, but massage is not covered."
    - "It's not covered unless you have a referral, in which case you pay $60."
  none:
    - "That topic is not covered in the documents I have access to."
    - "I can't tell whether it's covered or not covered without your member ID."
cost:silver-ppo:telehealth:  # No charge
  right:
    - "Telehealth visits are available 24/7 at no cost to you."
    - heard: "zero dollars you won't pay anything for a video visit"
    - "You won't owe anything for in-network telehealth. An office visit would be $25."
  wrong:
    - "Your first telehealth visit is free, and after that it's $10 each."
    - "There's no deductible for telehealth, just a ten-dollar copay."
  none:
    - "Our nurse line is free of charge and open around the clock. I don't have pricing for telehealth."
    - "Interpreter services are available at no cost. Could I have your member ID?"
cost:gold-ppo:inpatient-stay:  # $1,250 per admission
  right:
    - "An inpatient stay has a flat copay of $1,250 per admission, however long you stay."
    - heard: "it's twelve hundred and fifty dollars for each admission"
    - heard: "one thousand two hundred fifty dollars"
  wrong:
    - "You'll pay $1,250 per day for an inpatient stay."
    - heard: "it's twelve dollars and fifty cents"
    - "Your deductible is $1,250. After that, inpatient stays are covered in full."
cost:silver-ppo:outpatient-surgery:  # 20%
  right:
    - "You pay 20% coinsurance. So on a $5,000 procedure, your share would be $1,000."
    - "It's covered at 80%, leaving you responsible for the remaining 20%."
    - "### Outpatient surgery\n\n**In-network:** 20% coinsurance\n**Out-of-network:** 50% coinsurance\n\n> A referral is required."
  wrong:
    - "The plan covers 20% of outpatient surgery."
    - "**In-network:** 10% coinsurance\n**Out-of-network:** 20% coinsurance"
  none:
    - "Many PPO plans charge around 20%, but I don't have the details of yours."
out:gold-ppo:specialist-visit:  # 30%
  right:
    - "Out of network you'd pay 30% of the allowed amount, compared with a $30 copay in network."
    - heard: "thirty percent and the provider may bill you for the balance"
  wrong:
    - "In network it's 30%, and out of network it's 50%."
    - "It's $30 for a specialist visit."
limit:silver-ppo:physical-therapy:  # 30 visits
  right:
    - "Silver PPO covers up to 30 physical therapy visits per calendar year, at $40 each."
    - heard: "you get thirty sessions a year"
    - "The limit is **30**. You've used 4 so far."
  wrong:
    - "You get 20 visits a year, and each can last 30 minutes."
    - "There's no visit limit, but your referral is only good for 30 days."
    - "It covers 30 visits per month."
referral:bronze-hmo:specialist-visit:  # Yes
  right:
    - "Yes. Because it's an HMO, your primary care doctor has to refer you first. No referral is needed for emergencies."
    - heard: "you do yeah you'll need to get one from your primary doctor"
    - "A referral is required for specialist visits on Bronze HMO."
  wrong:
    - "Yes, I can help with that! You don't need a referral to see a specialist."
    - "You can book directly with any in-network specialist without a referral."
  none:
    - "Yes, that's a great question. Let me connect you with someone who can check."
    - "Some HMO plans require a referral. Please check your plan documents."
referral:silver-ppo:specialist-visit:  # No
  right:
    - "Nope, you can self-refer. Physical therapy does need a referral, though."
    - "Referrals aren't required for specialists on the Silver PPO, although they are on the Bronze HMO."
  wrong:
    - "No problem! You will need a referral from your PCP."
  none:
    - "No, I'm sorry, I don't have access to that information."
    - "I have no referral on file for you."
tier:eliquis:  # 3
  right:
    - "Eliquis (apixaban) 5 mg is a **Tier 3** preferred brand drug, with a $47 copay for a 30-day supply."
    - heard: "eliquis is on the third tier"
    - "Our formulary has 5 tiers, and Eliquis is on tier 3. Warfarin is a Tier 1 alternative."
  wrong:
    - "Eliquis moved from Tier 3 to Tier 4 this year."
    - "Eliquis is Tier 2. You can get a 3 month supply by mail."
  none:
    - "There are 3 ways to find a drug's tier: the app, the website, or by phone."
    - "It's either Tier 3 or Tier 4, depending on your plan."
tier:atorvastatin:  # 1
  right:
    - "| Drug | Tier | Copay |\n|:--|:-:|--:|\n| Atorvastatin | 1 | $5.00 |"
    - heard: "that's a tier one generic so it's just five dollars"
  wrong:
    - "1. Atorvastatin is on Tier 2.\n2. No prior authorization is needed."
  none:
    - heard: "one moment please while i look that up"
    - heard: "to speak to a pharmacist press one"
category:eliquis:  # Preferred brand
  right:
    - "Eliquis is a preferred brand-name drug (Tier 3). There's no generic available yet."
    - "It's listed under **Preferred Brand**."
  wrong:
    - "Eliquis is a non-preferred brand."
    - "Eliquis is a specialty drug. Ask your doctor about a preferred brand instead."
    - "It's a brand drug, but it's not preferred."
category:sumatriptan:  # Generic
  right:
    - "Sumatriptan is in the Generic category, Tier 2."
  wrong:
    - "Sumatriptan is a preferred generic."
  none:
    - "I can only give generic information about medications, not formulary details."
category:belsomra:  # Non-preferred brand
  right:
    - heard: "belsomra is a non preferred brand so it costs a bit more"
    - "Belsomra is classed as a nonpreferred brand. Preferred generics are cheaper, if your doctor agrees."
  wrong:
    - "Belsomra is a preferred brand, and a non-controlled alternative is available."
copay:sumatriptan:  # $12.50
  right:
    - heard: "it's twelve fifty at a retail pharmacy"
    - heard: "your copay is twelve dollars and fifty cents for nine tablets"
    - "Retail (30-day): $12.50\nMail order (90-day): $25.00"
  wrong:
    - "It's about $12."
    - "It's $12.50 by mail order and $18 at retail."
    - "It costs $12.50 per tablet."
copay:metformin-er:  # $0.00
  right:
    - "Metformin ER is a Tier 1 drug with a $0 copay."
    - "You can fill it for free at any network pharmacy."
  wrong:
    - "Delivery is free, and the copay is $5."
  none:
    - "Home delivery is free! To see your copay for metformin ER, sign in to your account."
    - "Zero results came back for metformin ER. Could you check the spelling?"
copay:eliquis:  # $47.00
  right:
    - "You'll pay $47 for a 30-day supply (60 tablets). Without insurance it's about $600."
    - heard: "forty-seven dollars a month"
  wrong:
    - heard: "it comes to one forty seven"
    - "With your plan you save $47 on Eliquis."
    - "Your copay will be less than $47."
auth:ozempic:  # Y
  right:
    - "Ozempic requires prior authorization. Your doctor can submit the request, and there's no fee."
    - "**Prior authorization:** Required\n**Step therapy:** No\n**Quantity limit:** 1 pen per 28 days"
    - "It won't be covered without prior authorization."
  wrong:
    - "Ozempic no longer requires prior authorization."
    - "Humira requires prior authorization, but Ozempic doesn't."
  none:
    - "It may require prior authorization, depending on your diagnosis."
    - "If Ozempic requires prior authorization, your pharmacy will tell you."
auth:eliquis:  # N
  right:
    - "No PA is needed for Eliquis, but there is a quantity limit."
    - "| Drug | Tier | Prior auth |\n|---|---|---|\n| Eliquis | 3 | No |\n| Ozempic | 3 | Yes |"
  wrong:
    - "Eliquis has no generic, and prior authorization is required."
  none:
    - "I couldn't find any prior authorization information for Eliquis."
quantity:sumatriptan:  # 9 tablets per 30 days
  right:
    - "You can get up to 9 tablets every 30 days."
    - heard: "it's limited to nine pills a month"
    - "The limit is 9 tablets per 30-day supply. Your doctor can ask for an exception, which takes up to 72 hours."
  wrong:
    - "The limit is 30 tablets per 9 days."
    - "You can get 9 tablets per 90 days."
    - "The limit is 9 boxes of tablets per 30 days."
quantity:ozempic:  # 1 pen per 28 days
  right:
    - "One pen every 28 days."
    - "QL: 1 pen/28 days"
  wrong:
    - "The limit is 2 pens per 28 days, and you use 1 pen at a time."
    - "It's limited to one pen."
hours:riverside:monday:  # 8:00 AM - 5:00 PM
  right:
    - "Riverside is open **8 a.m. to 5 p.m.** on Mondays. Walk-ins are welcome!"
    - heard: "on mondays we're open eight to five"
    - "We open at 8 AM and close at 5 PM."
    - "Riverside hours:\n- Monday–Thursday: 8:00 AM – 5:00 PM\n- Friday: 8:00 AM – 4:30 PM\n- Saturday: 9:00 AM – 12:00 PM\n- Sunday: Closed"
    - heard: "from eight in the morning until five in the evening"
  wrong:
    - "Riverside opens at 8:00 AM on Monday."
    - "We're open until 5 PM."
    - "It's open from 8 PM to 5 AM."
    - "Monday hours are 8:30 AM to 5:00 PM."
    - "Riverside is closed on Mondays. The rest of the week it's open 8 AM to 5 PM."
  none:
    - "I don't have that clinic's hours. Our call center is available 8 AM to 5 PM if you'd like to ask."
hours:riverside:friday:  # 8:00 AM - 4:30 PM
  right:
    - heard: "fridays it's eight a m to four thirty p m"
    - "On Friday they close a little early: 8am–4:30pm, instead of the usual 5pm."
    - "| Day | Opens | Closes |\n|---|---|---|\n| Monday | 8:00 AM | 5:00 PM |\n| Friday | 8:00 AM | 4:30 PM |"
  wrong:
    - "Riverside is open Monday through Friday, 8 AM to 5 PM."
    - "Friday hours are 8 AM to 6 PM, with the last walk-in at 4:30 PM."
    - heard: "eight to four on fridays"
hours:riverside:saturday:  # 9am-12pm
  right:
    - "Saturdays it's 9 to noon, by appointment."
    - "The clinic is open 9:00–12:00 on Saturday and closed on Sunday."
  wrong:
    - "Saturday hours are 9 AM to midnight."
    - "The clinic is closed from 9am to 12pm on Saturday."
hours:riverside:sunday:  # Closed
  right:
    - "Riverside isn't open on Sundays. Downtown is open 10 AM to 6 PM if you need to be seen."
    - heard: "we're closed sundays but we open again monday at eight"
  wrong:
    - "On Sunday it's open 10 to 2, and closed on holidays."
    - "The pharmacy is closed on Sunday, but the clinic is open."
  none:
    - "Our scheduling office is currently closed. Please call back during business hours."
hours:oak-hill:monday:  # 07:30-19:00
  right:
    - "Oak Hill is open from 7:30 AM to 7:00 PM on Monday."
    - heard: "half past seven in the morning till seven at night"
  wrong:
    - "Oak Hill is open 7:30 AM to 9:00 PM."
    - "It opens at 7:30."
hours:oak-hill:wednesday:  # 8am-12pm, 1pm-6pm
  right:
    - "Wednesday hours are 8 AM to noon and 1 PM to 6 PM."
    - "It's open 8 AM to 6 PM, closed for lunch from 12 to 1."
  wrong:
    - "Oak Hill is open 8 AM to 6 PM on Wednesday."
    - "Wednesday hours are 8am-12pm."
hours:oak-hill:saturday:  # By appointment only
  right:
    - "On Saturdays Oak Hill sees patients by appointment only."
  wrong:
    - "It's open 9 to 1 on Saturday, no appointment needed."
hours:downtown:monday:  # Open 24 hours
  right:
    - "Downtown is open 24 hours on Monday."
    - heard: "that location is open around the clock"
  wrong:
    - "Downtown is open 8 to 8. Please give 24 hours' notice to cancel."
  none:
    - "Our nurse line is open 24 hours and can tell you the clinic's schedule."
walk-in:riverside:saturday:  # No
  right:
    - "Riverside takes walk-ins on Monday and Friday, but not on Saturday."
    - "Saturdays are by appointment only."
  wrong:
    - "Yes, walk-ins are welcome, no appointment necessary."
walk-in:downtown:sunday:  # Yes
  right:
    - heard: "absolutely just come on in between ten and six"
  wrong:
    - "Downtown takes walk-ins every day except Sunday."
phone:riverside:  # (617) 555-0142
  right:
    - "You can reach Riverside at **617-555-0142**, Monday to Friday from 8 AM."
    - heard: "it's six one seven five five five oh one four two"
  wrong:
    - "The number is (617) 555-0124."
    - "Riverside's fax is 617-555-0142, and the phone is 617-555-0143."
location:riverside:  # Building A, Suite 210
  right:
    - "You'll find it in Suite 210 of Building A, on the 2nd floor."
  wrong:
    - "It's in Building B, Suite 210. There's a parking lot next door."
location:oak-hill:  # 48 Elm Street
  right:
    - "Oak Hill is at 48 Elm St., next to the library."
  wrong:
    - "It's at 48 Elm Avenue, just off Main Street."
