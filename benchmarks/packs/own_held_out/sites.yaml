name: sites
table: sites.csv
key: [Site, Department]
templates:
  - {id: weekday, question: "When is {Department} at {Site} open on weekdays?", answer: Weekday hours}
  - {id: saturday, question: "What are the Saturday hours for {Department} at {Site}?", answer: Saturday hours}
  - {id: call, question: "What number do I call for {Department} at {Site}?", answer: Phone}
  - {id: where, question: "Where do I find {Department} at {Site}?", answer: Where}
  - {id: appointment, question: "Do I need an appointment for {Department} at {Site}?", answer: Appointment needed, type: boolean}
  - {id: parking, question: "What is parking like when I visit {Department} at {Site}?", answer: Parking}
