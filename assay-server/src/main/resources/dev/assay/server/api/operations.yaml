# One entry for each route of the API. OpenApi.java adds what the route table knows: roles, and the refusals that follow from them.
# replies: a status, and the schema of its body (in schemas.yaml). `page of X` is a list.
GET /api/quality-checks:
  tag: Checks
  summary: List checks, those of the project file too.
  query: {item: Only this item's., status: "active, draft or archived."}
  replies: {200: page of Check}
POST /api/quality-checks:
  tag: Checks
  summary: Create a check.
  body: CheckBody
  example: &check
    item: orders
    rule: between
    fields: [amount]
    properties: {min: 0}
    impact_metrics:
      - name: Total amount
        guided: {measure: total, field: amount}
        pattern: "${{short}}"
        limit: {max: 1000000, anomaly_additional_tags: [finance-review]}
  replies: {201: CheckDetail, 409: Problem}
POST /api/quality-checks/dry-run:
  tag: Checks
  summary: Try a check on the data and on its history, without saving it.
  body: CheckBody
  example: *check
  replies: {200: DryRun, 429: Problem}
GET /api/quality-checks/{id}:
  tag: Checks
  summary: Read a check, in a form that PUT accepts.
  replies: {200: CheckDetail}
PUT /api/quality-checks/{id}:
  tag: Checks
  summary: Replace a check. Its item, name and impact metrics stay if the body leaves them out.
  body: CheckBody
  example: *check
  replies: {200: CheckDetail, 409: Problem}
DELETE /api/quality-checks/{id}:
  tag: Checks
  summary: Archive a check. Its history stays.
  replies: {204: nothing, 409: Problem}
GET /api/quality-checks/{id}/trail:
  tag: Checks
  summary: Who changed the check, and to what, oldest first.
  replies: {200: page of CheckEdit}
GET /api/quality-checks/{id}/measurements:
  tag: Checks
  summary: The check's history, newest first.
  query: {strategy: full or incremental., from: The earliest time., to: The latest time.}
  replies: {200: page of Measurement}
POST /api/quality-checks/{id}/accept:
  tag: Checks
  summary: Declare the latest measurement the new normal.
  body: AcceptBody
  example: {}
  replies: {200: list of Measurement}
GET /api/rules:
  tag: Checks
  summary: Each rule, with the keys that its properties take.
  replies: {200: page of Rule}

GET /api/items:
  tag: Items
  summary: List items, worst outcome first.
  replies: {200: page of Item}
GET /api/items/{name}:
  tag: Items
  summary: An item's latest results and scores.
  replies: {200: ItemDetail}
GET /api/items/{name}/profile:
  tag: Items
  summary: A dataset's latest profile.
  query: {id: An earlier profile in its place.}
  replies: {200: Profile}
POST /api/items/{name}/profile:
  tag: Items
  summary: Profile a dataset now.
  body: EmptyBody
  example: {}
  replies: {201: Profile, 429: Problem}
POST /api/items/{name}/quick-rules:
  tag: Items
  summary: Make checks from a field's values.
  query: {preview: "With true, show the checks and save nothing."}
  body: QuickRuleBody
  example: {field: region, kind: valid-values}
  replies: {200: list of QuickCheck, 201: list of Check, 409: Problem, 429: Problem}
GET /api/items/{name}/metrics:
  tag: Items
  summary: The history of an item's metrics, newest first.
  query: {metric: Only this one.}
  replies: {200: page of Metric}
POST /api/items/{name}/metrics:
  tag: Items
  summary: Record metrics, then scan the item if it has an active check.
  body: MetricsBody
  example: {version: "7", metrics: {auc: 0.91, algorithm: xgboost}}
  replies: {200: RecordedMetrics, 409: Problem, 429: Problem}

GET /api/scans:
  tag: Scans
  summary: List scans, newest first.
  query: {item: Only finished scans that included this item.}
  replies: {200: page of ScanEntry}
POST /api/scans:
  tag: Scans
  summary: Queue a scan.
  query: {wait: "With true, answer when the scan has finished."}
  body: ScanBody
  example: {items: [orders], incremental: false}
  replies: {200: FinishedScan, 202: AnyScan, 409: Problem, 429: Problem}
GET /api/scans/{id}:
  tag: Scans
  summary: A scan's progress or, once it has finished, its results.
  replies: {200: AnyScan}
DELETE /api/scans/{id}:
  tag: Scans
  summary: Cancel a queued or running scan. Nothing of it is recorded.
  replies: {200: AnyScan, 409: Problem}
GET /api/schedules:
  tag: Scans
  summary: The project's schedules, with their next and last runs.
  replies: {200: page of Schedule}
GET /api/deliveries:
  tag: Scans
  summary: What flows have sent or still owe, newest first.
  query: {scan: Only this scan's.}
  replies: {200: page of Delivery}

GET /api/anomalies:
  tag: Anomalies
  summary: List anomalies, worst first.
  query:
    status: "Statuses with commas between them, or all. By default active and acknowledged."
    type: "shape, record or error; several with commas."
    impact: "low, medium, high or critical; several with commas."
    tag: Only with this tag. Repeat it for any of several.
    item: Only this item's.
    check: Only this check's.
    assignee: Only this person's.
  replies: {200: page of Anomaly}
PATCH /api/anomalies:
  tag: Anomalies
  summary: Change several anomalies, all or none.
  body: TriageBody
  example: {ids: [1, 2], status: acknowledged}
  replies: {200: list of Anomaly, 404: Problem, 409: Problem}
GET /api/anomalies/{id}:
  tag: Anomalies
  summary: An anomaly with its occurrences and trail.
  replies: {200: AnomalyDetail}
PATCH /api/anomalies/{id}:
  tag: Anomalies
  summary: Change an anomaly's status, tags or assignee.
  body: AnomalyBody
  example: {status: acknowledged, assignee: data-team}
  replies: {200: AnomalyDetail, 409: Problem}
GET /api/anomalies/{id}/comments:
  tag: Anomalies
  summary: An anomaly's comments, oldest first.
  replies: {200: page of AnomalyEvent}
POST /api/anomalies/{id}/comments:
  tag: Anomalies
  summary: Comment on an anomaly.
  body: CommentBody
  example: {text: The refund job ran twice.}
  replies: {201: AnomalyDetail}
GET /api/anomalies/{id}/failed-rows:
  tag: Anomalies
  summary: Every row that now fails the anomaly's checks, with masked values hidden.
  replies: {200: text/csv, 422: Problem, 429: Problem}

GET /api/tokens:
  tag: Server
  summary: List tokens, without their secrets.
  replies: {200: page of Token}
POST /api/tokens:
  tag: Server
  summary: Create a token or a sign-in link. Neither is shown again.
  body: TokenBody
  example: {name: dashboard, role: viewer}
  replies: {201: IssuedToken, 409: Problem}
DELETE /api/tokens/{name}:
  tag: Server
  summary: Revoke a token, with its links and sessions.
  replies: {204: nothing}
GET /api/openapi.json:
  tag: Server
  summary: This description.
  replies: {200: Anything}
GET /api/docs:
  tag: Server
  summary: A page on which to try the API.
  replies: {200: text/html}
GET /metrics:
  tag: Server
  summary: Scores, outcomes and queues for Prometheus.
  replies: {200: text/plain}
GET /healthz:
  tag: Server
  summary: Whether the server is up.
  replies: {200: Health}
