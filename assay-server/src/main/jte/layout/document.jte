@import gg.jte.Content
@param String title
@param Content content
<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="htmx-config" content='{"allowEval":false,"allowScriptTags":false,"includeIndicatorStyles":false,"historyEnabled":false,"disableInheritance":true,"attributesToSettle":[],"responseHandling":[{"code":"204","swap":false},{"code":"...","swap":true}]}'>
  <title>${title} · Assay</title>
  <link rel="icon" href="/static/logo.svg">
  <link rel="stylesheet" href="/vendor/uplot/dist/uPlot.min.css">
  <link rel="stylesheet" href="/static/tokens.css">
  <link rel="stylesheet" href="/static/layout.css">
  <link rel="stylesheet" href="/static/components.css">
  <link rel="stylesheet" href="/static/forms.css">
  <link rel="stylesheet" href="/static/charts.css">
  <script src="/static/theme.js"></script>
  <script defer src="/vendor/htmx/dist/htmx.min.js"></script>
  <script defer src="/vendor/uplot/dist/uPlot.iife.min.js"></script>
  <script defer src="/static/page.js"></script>
  <script defer src="/static/live.js"></script>
  <script defer src="/static/charts.js"></script>
</head>
<body>
${content}
</body>
</html>
