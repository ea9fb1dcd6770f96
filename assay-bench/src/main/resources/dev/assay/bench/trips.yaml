datasets:
  trips:
    path: ${TRIPS}
    checks:
      - {row_count: null, min: 1}
      - not_null: driver_id
      - not_null: fleet
      - not_null: address
      - not_null: fare
      - {expected_values: payment, values: [card, cash, wallet]}
      - {matches_pattern: zip, pattern: '\d{5}'}
      - {matches_pattern: phone, pattern: '\+1-\d{3}-\d{4}'}
      - {between: fare, min: 0, max: 500}
      - {between: latitude, min: 40, max: 41}
      - {satisfies: ended > started, name: ends_later}
      - {aggregate: avg(fare), min: 0}
      - {aggregate: max(driver_id), min: 0}
      - unique: trip_id
