@import dev.assay.data.Impact
@import dev.assay.data.Outcome
@import dev.assay.server.pages.OverviewPage
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import dev.assay.server.pages.view.Words
@import dev.assay.server.service.Items
@import dev.assay.text.Numbers
@param Frame frame
@param OverviewPage.View view
@template.layout.page(frame, "Overview", "items", content = @`
<div class="heading">
  <div><h1>Overview</h1><p class="muted">${frame.project()} · ${Numbers.count(view.items().total(), "item")}</p></div>
  @if(view.items().total() > 0)@template.scan.button(frame, "")@endif
</div>
@if(view.items().total() == 0)
  <div class="panel">@template.ui.empty(Icon.TABLE, "No items yet", advice = @`Name a dataset in the project file, or let <code>assay init PATH</code> write one from your data. It appears here as soon as the file is saved.`)</div>
@else
  @if(view.scanned().isEmpty())
    @template.ui.notice("info", Icon.INFO, content = @`Nothing has been scanned yet. ${frame.mayEdit() ? "Choose Scan all to run every check, or open an item to add checks to it." : "Results appear here once an editor or a schedule starts a scan."}`)
  @else
    <div class="figures">
      <div class="panel figure"><span>Mean score</span><b>${Words.score(view.meanScore())}</b><span class="small muted">of 100, over ${Numbers.count(view.scanned().size(), "item")}</span></div>
      <div class="panel figure"><span>Failing items</span><b>${Numbers.count(view.itemsWith(Outcome.FAIL))}</b><span class="small muted">${Numbers.count(view.itemsWith(Outcome.WARN))} more with warnings</span></div>
      <a class="panel figure" href="/anomalies"><span>Open anomalies</span><b>${Numbers.count(view.anomalies(Impact.LOW))}</b><span class="small muted">${Numbers.count(view.anomalies(Impact.HIGH))} of high or critical impact</span></a>
      <a class="panel figure" href="/anomalies?type=error"><span>Checks in error</span><b>${Numbers.count(view.results(Outcome.ERROR))}</b><span class="small muted">of ${Numbers.count(view.results())}; ${Numbers.count(view.results(Outcome.NOT_ASSERTED))} not asserted</span></a>
    </div>
  @endif
  <section class="panel" aria-label="Items">
    <div class="scrolls">
      <table>
        <thead>
          <tr>
            <th scope="col">Item</th><th scope="col">Outcome</th><th scope="col" class="number">Score</th><th scope="col" class="wide">Trend</th><th scope="col" class="roomy">Checks</th>
            <th scope="col" class="number wide">Anomalies</th><th scope="col" class="number roomy">Errors</th><th scope="col" class="number roomy">Rows</th><th scope="col" class="number wide">Last scanned</th>
          </tr>
        </thead>
        <tbody>@for(Items.Summary item : view.items().items())@template.overviewRow(frame, item)@endfor</tbody>
      </table>
    </div>
    @template.ui.footer(frame, view.items())
  </section>
  @if(!view.worst().isEmpty())
    <section class="panel">
      <header><h2>Needs attention</h2><a class="button quiet small push" href="/anomalies">All anomalies@template.ui.icon(Icon.RIGHT)</a></header>
      @template.anomaly.table(frame, view.worst())
    </section>
  @endif
@endif
`)
