# The rules that most projects use, on the rows that Training writes. Some fail, so that reporting is loaded too.
datasets:
  text:
    path: rows.csv
    checks: &checks
      - {row_count: null, min: 1, relative: {direction: changes_by, success: 10}}
      - {schema: [id, amount]}
      - {unique: id}
      - not_null: email
        impact_metrics: [{name: Amount, guided: {measure: total, field: amount}, limit: {max: 1}}]
      - {between: amount, min: 0, max: 20, coverage: 50%}
      - {between: ratio, min: 0}
      - {expected_values: status, values: [a, b, c, d, e], severity: warn}
      - {matches_pattern: email, pattern: '[^@ ]+@[^@ ]+\.[a-z]+'}
      - {format: email, as: email}
      - {length: status, max: 1, filter: id > 0}
      - {satisfies: day >= cast(seen AS date)}
      - {exists_in: id, dataset: text}
      - {freshness: seen, max: 1d}
      - {aggregate: avg(amount), adaptive: true}
      - {aggregate: max(id) - min(ratio), max: 9, partition_by: status}
      - {sql_metric: SELECT count(*) FROM text WHERE amount > 0, min: 1}
  columns:
    path: rows.parquet
    checks: *checks
