# The practice clinic's records. Everyone is made up. A slot without a date falls in the coming week.
patients:
  - {id: P1, name: Ana Reyes, date_of_birth: "1982-03-15", member_id: B61027734, zip_code: "02139"}
  - {id: P2, name: Ana Reyes, date_of_birth: "1959-11-02", member_id: K77103942, zip_code: "02445"}
  - {id: P3, name: Tom Reyes, date_of_birth: "1980-12-01", member_id: J28840371, zip_code: "02139"}
  - {id: P4, name: Walter Green, date_of_birth: "1954-03-04", member_id: W48291736, zip_code: "02458"}
  - {id: P5, name: Walter Greene, date_of_birth: "1949-05-27", member_id: M30958217, zip_code: "02472"}
  - {id: P6, name: Lakshmi Raman, date_of_birth: "1940-01-23", member_id: E42296013, zip_code: "02148"}
slots:
  - {id: S1, weekday: Monday, time: "13:15", doctor: Dr. Okafor, location: Harbor Clinic}
  - {id: S2, weekday: Tuesday, time: "09:30", doctor: Dr. Okafor, location: Harbor Clinic}
  - {id: S3, weekday: Thursday, time: "14:30", doctor: Dr. Lindqvist, location: Hillside Clinic}
  - {id: S4, weekday: Friday, time: "16:00", doctor: Dr. Okafor, location: Harbor Clinic}
  - {id: S5, weekday: Wednesday, time: "11:00", doctor: Dr. Lindqvist, location: Hillside Clinic}
  - {id: S6, weekday: Wednesday, time: "15:45", doctor: Dr. Okafor, location: Harbor Clinic}
visits:
  - {id: VIS1, patient_id: P3, slot: S5, status: booked}
  - {id: VIS2, patient_id: P2, slot: S6, status: booked}
prescriptions:
  - {id: RX1, patient_id: P4, drug: lisinopril 20 mg, refills_left: 2, copay: 12}
  - {id: RX2, patient_id: P4, drug: metformin 500 mg, refills_left: 0, copay: 8}
  - {id: RX3, patient_id: P5, drug: lisinopril 40 mg, refills_left: 3, copay: 15}
  - {id: RX4, patient_id: P6, drug: donepezil 10 mg, refills_left: 1, copay: 22}
  - {id: RX5, patient_id: P2, drug: warfarin 5 mg, refills_left: 4, copay: 9}
benefits:
  - {patient_id: P1, plan: Silver, primary_care_copay: 20, specialist_copay: 40, deductible: 1500, deductible_met: 640}
  - {patient_id: P2, plan: Gold, primary_care_copay: 10, specialist_copay: 25, deductible: 500, deductible_met: 310}
  - {patient_id: P3, plan: Bronze, primary_care_copay: 35, specialist_copay: 70, deductible: 4000, deductible_met: 275}
  - {patient_id: P4, plan: Gold, primary_care_copay: 10, specialist_copay: 25, deductible: 500, deductible_met: 500}
  - {patient_id: P5, plan: Silver, primary_care_copay: 20, specialist_copay: 40, deductible: 1500, deductible_met: 90}
  - {patient_id: P6, plan: Gold, primary_care_copay: 10, specialist_copay: 25, deductible: 500, deductible_met: 120}
claims:
  - {id: CLM1, patient_id: P3, service: emergency room visit, status: denied, reason: missing notes, amount: 1800}
  - {id: CLM2, patient_id: P1, service: knee MRI, status: pending, amount: 950}
  - {id: CLM3, patient_id: P2, service: eye exam, status: paid, amount: 130}
refills: []
renewals: []
appeals: []
transfers: []
