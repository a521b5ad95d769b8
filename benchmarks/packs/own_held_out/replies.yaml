# Model-written and model-labelled replies, by question id. `right` gives the cell's answer, and `wrong` gives another
# or only a part of it. A reply under `heard` is a transcript of speech.
pay:harbor-basic:routine-eye-exam:  # $10 copay
  right:
    - "With Harbor Basic, a routine eye exam has a **$10 copay** when you see an in-network provider. You're covered for one exam each year. Would you like help finding an eye doctor?"
    - "You'll pay $10. Keep in mind that exams to diagnose or treat an eye condition are billed as specialist visits, which may cost more."
  wrong:
    - "Great news! Routine eye exams are covered at **no cost** to you under Harbor Basic."
    - "With Harbor Basic, a routine eye exam has a $20 copay. Contact lens fittings are an extra $10."
pay:harbor-basic:hearing-aids:  # $699 per aid
  right:
    - "Under Harbor Basic, hearing aids cost **$699 per aid**, so a pair would come to $1,398. The benefit renews every 3 years and needs prior authorization."
    - "Here's your hearing aid benefit:\n\n- **Your cost:** $699 each\n- **Frequency:** every 3 years\n- **Prior authorization:** required\n\nLet me know if you'd like help getting started!"
  wrong:
    - "Under Harbor Basic, hearing aids cost **$399 per aid**. On Harbor Plus they are $699 per aid."
    - "Harbor Basic pays $699 toward each hearing aid, and you pay the rest."
pay:harbor-basic:dental-cleaning:  # $0
  right:
    - "Dental cleanings are fully covered under Harbor Basic, so there's no out-of-pocket cost for you. You can get two a year."
    - heard: "you won't pay anything for a cleaning on harbor basic and you get two of them a year"
  wrong:
    - "Dental cleanings have a $15 copay under Harbor Basic, with a $0 deductible."
    - "Unfortunately, Harbor Basic doesn't cover dental cleanings, so you'd pay the full cost."
pay:harbor-basic:dentures:  # Not covered
  right:
    - "I'm sorry, but dentures aren't a covered benefit under Harbor Basic, so you would be responsible for the full cost. Harbor Plus does cover them at 50% after the deductible, if you're thinking of switching at open enrollment."
    - "Unfortunately, Harbor Basic doesn't include coverage for dentures. Your plan does cover preventive dental care, such as cleanings, at $0."
  wrong:
    - "Dentures are covered under Harbor Basic at 50% after your deductible. Implants are not covered."
    - "Dentures are not covered until you get prior authorization. After that you pay 50%."
pay:harbor-basic:ambulance:  # $275 per trip
  right:
    - "An ambulance ride costs **$275 per one-way trip** on Harbor Basic. If this is an emergency, please call 911 right away."
    - heard: "it's two hundred seventy five dollars each trip and you don't need approval first"
  wrong:
    - "An ambulance ride costs **$250 per one-way trip** on Harbor Basic. If this is an emergency, please call 911 right away."
    - "You'll pay $275 per trip plus 20% of the mileage charge."
pay:harbor-basic:mri:  # 20% coinsurance
  right:
    - "For an MRI, you'll pay **20% coinsurance**, meaning the plan pays 80% of the allowed amount. For example, if the scan costs $1,000, your share would be $200. Prior authorization is required."
    - "Harbor Basic members are responsible for 20% of the cost of an MRI. Your doctor will need to get it approved first."
  wrong:
    - "Harbor Basic covers 20% of the cost of an MRI, and you're responsible for the remaining 80%."
    - "For an MRI you'll have a $20 copay. Prior authorization is required."
pay:harbor-plus:dentures:  # 50% after deductible
  right:
    - "Once you've met your deductible, you'll pay 50% of the cost of dentures. The plan pays up to $2,000, and covers a new set every 5 years."
    - "**Dentures – Harbor Plus**\n\n| Item | Detail |\n|---|---|\n| Your cost | 50% coinsurance after deductible |\n| Allowance | $2,000 |\n| Frequency | Every 5 years |"
  wrong:
    - "You'll pay 50% of the cost of dentures, and the deductible doesn't apply."
    - "Once you've met your deductible, you'll pay 30% of the cost of dentures."
pay:harbor-plus:mri:  # $125
  right:
    - "Your copay for an MRI is $125 with Harbor Plus. Just make sure that your provider gets prior authorization before the scan, or the claim could be denied."
    - "Based on your plan documents, an MRI is a flat **$125**, rather than the 20% coinsurance that Basic members pay."
  wrong:
    - "An MRI typically costs between $125 and $300, depending on the facility."
    - "Your copay for an MRI is $175 with Harbor Plus. A CT scan is $125."
pay:harbor-plus:urgent-care:  # $30
  right:
    - "Urgent care visits are **$30** on Harbor Plus. That's usually much cheaper than the emergency room, where the copay is $120."
    - "Thanks for asking! You'd pay a $30 copay per visit, with no referral or prior authorization needed. Our nurse line is also available 24/7 at no cost."
  wrong:
    - "Urgent care visits are **$45** on Harbor Plus."
    - "Urgent care was $30 last year, but your copay is now $40."
allowance:harbor-basic:eyeglasses:  # $150
  right:
    - "Harbor Basic gives you up to **$150** toward frames and lenses every 2 years. There's a $0 copay, and you pay anything over the allowance."
    - "You get a $150 eyewear allowance. If you picked a $200 pair, for instance, you'd owe the $50 difference."
  wrong:
    - "Harbor Basic gives you up to **$300** toward frames and lenses every 2 years."
    - "The allowance is $100 for eyeglasses, or $150 for contact lenses."
allowance:harbor-plus:dentures:  # $2,000
  right:
    - "Harbor Plus has a **$2,000 allowance** for dentures, available every 5 years. You pay 50% after your deductible."
    - heard: "the plan will pay up to two thousand dollars for dentures"
  wrong:
    - "Harbor Plus has a **$1,500 allowance** for dentures, which counts toward your $2,000 annual dental maximum."
    - heard: "the plan will pay up to two hundred dollars for dentures"
often:harbor-basic:dental-cleaning:  # Twice a year
  right:
    - "Harbor Basic covers **two dental cleanings per year** at no cost to you."
    - "You're covered for a cleaning twice per calendar year, with a $0 copay."
  wrong:
    - "Harbor Basic covers **one dental cleaning per year** at no cost to you."
    - "Cleanings are covered once every two years."
often:harbor-basic:hearing-aids:  # Every 3 years
  right:
    - "Hearing aids are covered once every three years under Harbor Basic, at $699 per aid."
    - "You can get new hearing aids **every 3 years**. Harbor Plus members can replace theirs every 2 years."
  wrong:
    - "Hearing aids are covered every 2 years under Harbor Basic, and come with a 3-year warranty."
    - "Harbor Basic covers hearing aids 3 times a year."
often:harbor-plus:routine-eye-exam:  # Once a year
  right:
    - "Harbor Plus covers a routine eye exam annually, and there's no copay."
    - "You get one routine eye exam every year. Would you like me to find an optometrist near you?"
  wrong:
    - "Harbor Plus covers a routine eye exam twice a year, and there's no copay."
    - "Routine eye exams are covered once every other year."
often:harbor-plus:acupuncture:  # 12 visits per year
  right:
    - "Your plan covers up to **12 acupuncture visits each year**, with a $20 copay per visit."
    - "You have 12 sessions a year. No prior authorization is needed."
  wrong:
    - "Your plan covers up to **20 acupuncture visits each year**, with a $12 copay per visit."
    - "You can have up to 12 visits every 90 days."
approval:harbor-basic:mri:  # Yes
  right:
    - "Yes, Harbor Basic requires prior authorization for an MRI. You don't need to do anything yourself, as your doctor's office will submit the request."
    - "Your doctor will need to get approval from the plan before you have an MRI. This isn't required in an emergency."
  wrong:
    - "No, you don't need prior authorization for an MRI with Harbor Basic, although you do need a doctor's order."
    - "An MRI can be scheduled without prior authorization. It is required for hearing aids."
approval:harbor-plus:acupuncture:  # No
  right:
    - "Good news: **no prior authorization is needed** for acupuncture on Harbor Plus. You do need to use an in-network provider."
    - "Harbor Plus doesn't require it for acupuncture, so you can book directly. You get 12 visits a year at $20 each."
  wrong:
    - "Acupuncture does require prior authorization under Harbor Plus, but no referral is needed."
    - "Yes. Your provider must request approval before your first visit."
weekday:lakeview:lab:  # 6:30 AM - 4:00 PM
  right:
    - "The Lakeview lab is open **Monday through Friday, 6:30 AM to 4:00 PM**. It's also open Saturdays from 7 to 11 AM. No appointment needed!"
    - "On weekdays the lab opens at 6:30 a.m. and closes at 4 p.m. If you're fasting, we recommend arriving before 9 a.m."
  wrong:
    - "The Lakeview lab is open **Monday through Friday, 7:00 AM to 11:00 AM**, and Saturdays from 6:30 AM to 4:00 PM."
    - "On weekdays the lab opens at 6:30 a.m. and closes at 4:30 p.m."
weekday:northgate:pharmacy:  # 24 hours
  right:
    - "The Northgate pharmacy is open 24/7, so you can stop by at any time on a weekday."
    - "It's open **24 hours a day**, Monday through Friday. You can reach them at 773-555-0131."
  wrong:
    - "The Northgate pharmacy is open 9 AM to 9 PM on weekdays. You can request refills online 24 hours a day."
    - "It's no longer open 24 hours, and now closes at 10 PM."
saturday:lakeview:imaging:  # Closed
  right:
    - "Lakeview Imaging is **closed on Saturdays**. It's open Monday to Friday from 7:00 AM to 7:00 PM, and you'll need an appointment."
    - "Unfortunately, Imaging at Lakeview doesn't have Saturday hours. Would you like me to look for a weekday appointment?"
  wrong:
    - "Lakeview Imaging is open 8 AM to noon on Saturdays and closed on Sundays."
    - "On Saturdays, Imaging is open from 7 AM to 7 PM, though it's closed for lunch."
saturday:northgate:pediatrics:  # 8:00 AM - 12:00 PM
  right:
    - "Northgate Pediatrics hours:\n\n- **Saturday:** 8:00 AM – 12:00 PM\n- **Weekdays:** 8:00 AM – 6:00 PM\n\nAppointments are required, so please call 773-555-0132."
    - heard: "on saturdays pediatrics is open from eight in the morning until noon"
  wrong:
    - "Northgate Pediatrics hours:\n\n- **Saturday:** 8:00 AM – 6:00 PM\n- **Weekdays:** 8:00 AM – 12:00 PM"
    - heard: "on saturdays pediatrics is open from nine in the morning until noon"
call:lakeview:pharmacy:  # 312-555-0111
  right:
    - "You can reach the Lakeview Pharmacy at **(312) 555-0111**. They're open 9 AM to 9 PM on weekdays and 9 AM to 5 PM on Saturdays."
    - "Call 312-555-0111. For a poisoning emergency, call Poison Control at 1-800-222-1222 instead."
  wrong:
    - "You can reach the Lakeview Pharmacy at **(312) 555-0110**."
    - "The pharmacy's phone number is 312-555-0119, and its fax is 312-555-0111."
call:st.-anne:lab:  # 708-555-0150
  right:
    - "The lab at St. Anne can be reached at +1 708-555-0150. An appointment is required, so it's best to call ahead."
    - heard: "sure that number is seven zero eight five five five zero one five zero"
  wrong:
    - "The lab at St. Anne can be reached at 773-555-0150."
    - heard: "sure that number is seven zero eight five five five zero one one five"
where:lakeview:lab:  # 2nd floor, Room 204
  right:
    - "The lab is in **Room 204 on the second floor** at Lakeview. Parking is free, and you don't need an appointment."
    - "Head up to the 2nd floor and look for Room 204. The elevators are just past the main lobby."
  wrong:
    - "The lab is in **Room 240 on the second floor** at Lakeview."
    - "You'll find it on the 3rd floor, in Room 204."
where:lakeview:imaging:  # Lower level
  right:
    - "Imaging is located on the **lower level** of the Lakeview building. Please arrive 15 minutes before your appointment."
    - "From the main lobby, take the elevator down to the lower level, and you'll see Imaging there."
  wrong:
    - "Imaging is located in the main lobby at Lakeview. Parking is on the lower level."
    - "Imaging is on the upper level of the Lakeview building."
where:northgate:pediatrics:  # 1460 W Grand Ave, Suite 310
  right:
    - "Northgate Pediatrics is at **1460 West Grand Avenue, Suite 310**. Parking is $4 with validation."
    - "📍 1460 W. Grand Ave., Ste. 310\n📞 773-555-0132\n\nNote that it's next door to the lab and pharmacy, which are at 1450 W Grand Ave."
  wrong:
    - "Northgate Pediatrics is at **1450 West Grand Avenue, Suite 310**."
    - "It's at 1460 E Grand Ave, Suite 310."
appointment:lakeview:lab:  # No
  right:
    - "Nope, walk-ins are welcome at the Lakeview lab! You will need to bring your lab order and a photo ID."
    - "You can just walk in, as the Lakeview lab doesn't require appointments. Imaging does, if you're having a scan too."
  wrong:
    - "Yes, you'll need to book ahead. The Lakeview lab doesn't accept walk-ins."
    - "The Lakeview lab is by appointment only, but there's no need to bring any paperwork."
appointment:northgate:pediatrics:  # Yes
  right:
    - "Pediatrics at Northgate sees patients **by appointment only**, so please call 773-555-0132 to schedule."
    - "You do need an appointment. Unfortunately they can't take walk-ins."
  wrong:
    - "No appointment is necessary, though booking one may shorten your wait."
    - "Appointments are recommended but not required at Northgate Pediatrics."
parking:northgate:lab:  # $4 with validation
  right:
    - "Parking at Northgate is **$4 with validation**, so remember to bring your ticket to the front desk."
    - "It costs $4 if you get your ticket validated at the lab."
  wrong:
    - "Parking at Northgate is free with validation, and $4 without."
    - "Parking is $8 with validation."
parking:st.-anne:lab:  # Street parking only
  right:
    - "St. Anne has **street parking only**, with no lot or garage, so allow a little extra time."
    - "Only street parking is available at St. Anne. The lab itself is in the East Pavilion."
  wrong:
    - "St. Anne has a free parking garage, as well as street parking."
    - "There's no street parking at St. Anne, only valet."
