# What replies hold. Every property is always there, null where it does not apply, unless `required` says otherwise.
Anything: {}
Outcome: {enum: [pass, warn, fail, not_asserted, error, null]}
Strategy: {enum: [full, incremental]}
Impact: {enum: [low, medium, high, critical, null]}
Partition: {type: [object, "null"], description: "The group's values by field; null for the whole item."}
Health:
  properties:
    status: {const: ok}
Problem:
  description: RFC 9457.
  properties:
    type: &text {type: string}
    title: *text
    status: &integer {type: integer}
    detail: *text
    errors:
      type: array
      items:
        properties:
          field: &maybeText {type: [string, "null"]}
          message: *text

CheckDefinition:
  properties:
    item: *text
    rule: *text
    fields: &texts {type: array, items: *text}
    properties: {type: object}
    name: *text
    filter: *maybeText
    partition_by: *texts
    coverage: &maybeNumber {type: [number, "null"]}
    severity: {enum: [fail, warn]}
    on_empty: {enum: [fail, warn, null]}
    status: {enum: [active, draft, archived]}
    time_limit: *maybeText
    description: *maybeText
    tags: *texts
    owner: *maybeText
    points: *maybeNumber
    percent: &number {type: number}
    preview_limit: *integer
    impact: &impact {$ref: Impact}
    impact_metrics: {type: array, items: {type: object}}
Check:
  allOf: [{$ref: CheckDefinition}]
  properties:
    id: *integer
    defined_in: {enum: [file, http], description: A check of the project file can only be changed there.}
    created_at: &time {type: string, format: date-time}
    updated_at: *time
CheckDetail:
  allOf: [{$ref: Check}]
  properties:
    locked: {type: [string, "null"], description: What can no longer change now that a scan has included the check.}
CheckEdit:
  properties:
    at: *time
    actor: *text
    action: {enum: [created, edited, archived, restored, taken_over]}
    check: {$ref: CheckDefinition}
Rule:
  properties:
    name: *text
    kind: {enum: [row, measure, table]}
    description: *text
    subject: *text
    subject_key: {enum: [fields, properties.expression, null]}
    field_types: *texts
    file_only: &boolean {type: boolean}
    keys:
      type: array
      items:
        properties: {name: *text, path: *text, required: *boolean, schema: {type: object}}
QuickCheck:
  description: The check as a project file would hold it.
  additionalProperties: true
  properties: {name: *text, where: *text, rule: *text}

Band: {type: [object, "null"], properties: {min: *maybeNumber, max: *maybeNumber}}
Measurement:
  properties:
    check: *text
    at: *time
    strategy: &strategy {$ref: Strategy}
    partition: &partition {$ref: Partition}
    value: &value {type: [number, string, boolean, "null"]}
    outcome: &outcome {$ref: Outcome}
    baseline: *maybeNumber
    change: *maybeNumber
    expected: {$ref: Band}
    learning: *boolean
    accepted: *boolean
    scan: &maybeInteger {type: [integer, "null"]}
ImpactValue:
  properties: {id: *text, name: *text, value: *maybeNumber, display: *text, out_of_range: *boolean, note: *maybeText, error: *maybeText}
Result:
  properties:
    item: *text
    check: *text
    rule: *text
    partition: *partition
    outcome: *outcome
    value: *value
    tested: *maybeInteger
    failed: *maybeInteger
    skipped: *maybeInteger
    baseline: *maybeNumber
    change: *maybeNumber
    expected: {$ref: Band}
    learning: *boolean
    deduction: *number
    message: *text
    rows: {type: array, items: {type: object}}
    impact: *impact
    impact_metrics: &impactValues {type: array, items: {$ref: ImpactValue}}
    description: *maybeText
    tags: *texts
    owner: *maybeText
ScanResults:
  properties:
    scan: *maybeInteger
    at: *time
    strategy: *strategy
    outcome: *outcome
    items:
      type: array
      items:
        properties: {name: *text, rows: *maybeInteger, score: *maybeNumber, outcome: *outcome}
    results: {type: array, items: {$ref: Result}}
    anomalies: {type: array, items: {$ref: Anomaly}}
DryRun:
  allOf: [{$ref: ScanResults}]
  properties:
    replay:
      description: What the threshold makes of past measurements of the same thing.
      type: array
      items:
        properties: {at: *time, strategy: *strategy, partition: *partition, value: *value, outcome: *outcome}
Counts:
  properties: {not_asserted: *integer, pass: *integer, warn: *integer, error: *integer, fail: *integer}
ScanEntry:
  properties:
    id: *integer
    scan: *integer
    status: {enum: [queued, running, finished, failed, cancelled, aborted]}
    at: *time
    strategy: *strategy
    outcome: *outcome
    item_names: *texts
    counts: {$ref: Counts}
    started_by: *maybeText
    created_at: *time
    seconds: *maybeNumber
    progress: {type: [object, "null"], properties: {item: *text, checks_done: *integer, checks: *integer}}
    error: *maybeText
FinishedScan:
  allOf: [{$ref: ScanEntry}, {$ref: ScanResults}]
AnyScan:
  anyOf: [{$ref: FinishedScan}, {$ref: ScanEntry}]
Schedule:
  properties: {name: *text, cron: *text, items: *texts, incremental: *boolean, next: &maybeTime {type: [string, "null"], format: date-time}, last_scan: *maybeInteger}
Delivery:
  properties:
    id: *integer
    scan: *integer
    flow: *text
    kind: {enum: [webhook, slack, email, scan]}
    status: {enum: [pending, delivered, failed]}
    attempts: *integer
    created_at: *time
    next_try: *maybeTime
    error: *maybeText

Item:
  properties:
    name: *text
    kind: {enum: [dataset, folder, model, evaluation_store]}
    outcome: *outcome
    score: *maybeNumber
    trend: {type: array, items: *number}
    rows: *maybeInteger
    counts: {$ref: Counts}
    open_anomalies: *integer
    last_scan: *maybeInteger
    scanned_at: *maybeTime
ItemDetail:
  allOf: [{$ref: Item}]
  properties:
    results:
      type: array
      items:
        allOf: [{$ref: Result}]
        properties: {scan: *integer, at: *time, strategy: *strategy}
    scores:
      type: array
      items:
        properties: {scan: *integer, at: *time, strategy: *strategy, score: *number}
Metric:
  properties: {name: *text, value: *value, at: *time, version: *maybeText, partition: *partition}
RecordedMetrics:
  anyOf:
    - allOf: [{$ref: FinishedScan}]
      properties: {metrics: &metrics {type: array, items: {$ref: Metric}}}
    - properties: {metrics: *metrics}
Profile:
  properties: {profile: *integer, item: *text, at: *time, rows: *integer, malformed: *integer, fields: &fields {type: array, items: {$ref: FieldProfile}}}
FieldProfile:
  properties:
    name: *text
    type: *text
    missing: *integer
    empty: *maybeInteger
    mistyped: *maybeInteger
    distinct: *maybeInteger
    min: *value
    max: *value
    mean: *value
    stddev: *maybeNumber
    quartiles: {type: [array, "null"], items: *value}
    min_length: *maybeInteger
    max_length: *maybeInteger
    histogram: {type: array, items: {properties: {from: *value, to: *value, count: *integer}}}
    shapes: &frequencies {type: array, items: {properties: {value: {}, count: *integer, percent: *number}}}
    top: *frequencies
    bottom: *frequencies
    estimates: *texts
    masked: *boolean
    note: *maybeText
    fields: *fields

Anomaly:
  properties:
    id: *integer
    type: {enum: [shape, record, error]}
    item: *text
    checks: *texts
    partition: *partition
    status: {enum: [active, acknowledged, resolved, invalid, discarded]}
    impact: *impact
    reason: *text
    tags: *texts
    record: {type: [object, "null"]}
    impact_metrics: *impactValues
    description: *text
    occurrences: *integer
    assignee: *maybeText
    first_seen: *time
    last_seen: *time
AnomalyEvent:
  properties: {at: *time, actor: *text, kind: {enum: [comment, status, assignee, tags, impact]}, text: *text}
AnomalyDetail:
  allOf: [{$ref: Anomaly}]
  properties:
    history:
      type: array
      items:
        properties:
          scan: *integer
          at: *time
          strategy: *strategy
          impact: *impact
          checks: {type: array, items: {properties: {check: *text, partition: *partition, message: *text, impact_metrics: *impactValues}}}
    trail: {type: array, items: {$ref: AnomalyEvent}}

Token:
  properties: {name: *text, role: {enum: [viewer, editor, admin]}, created_at: *time, revoked_at: *maybeTime}
IssuedToken:
  allOf: [{$ref: Token}]
  required: []
  properties: {token: *text, link: *text}
