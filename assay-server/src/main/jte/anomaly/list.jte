@import dev.assay.anomaly.Anomaly
@import dev.assay.data.Word
@import dev.assay.server.pages.anomaly.AnomaliesPage
@import dev.assay.server.pages.view.Control
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import dev.assay.server.pages.view.Link
@import dev.assay.text.Numbers
@param Frame frame
@param AnomaliesPage.View view
!{var query = frame.address().query();}
@template.layout.page(frame, "Anomalies", "anomalies", content = @`
<div><h1>Anomalies</h1><p class="muted">What scans found wrong, worst first.</p></div>
<nav class="tabs" aria-label="Status">
  @for(AnomaliesPage.Tab tab : view.tabs())
    <a href="${frame.address().choosing("status", tab.value()).href()}" aria-current="${Frame.current(query.text("status").equals(tab.value()))}">${tab.label()} <span class="badge">${Numbers.count(tab.count())}</span></a>
  @endfor
</nav>
<form class="row filters" action="/anomalies" aria-label="Filters">
  <input type="hidden" name="status" value="${query.text("status")}">
  @for(Control filter : view.filters())@template.ui.filter(filter)@endfor
  <input name="check" value="${query.text("check")}" placeholder="Check name" aria-label="Check name">
  <input name="assignee" value="${query.text("assignee")}" placeholder="Assignee" aria-label="Assignee">
  <button class="button">Filter</button>
  @if(view.isNarrowed())<a class="button quiet" href="${Link.to("/anomalies").with("status", query.text("status")).href()}">Clear</a>@endif
</form>
<form method="post" action="${frame.address().href()}" aria-label="Triage">
  @template.ui.csrf(frame)
  <section class="panel" aria-label="Anomalies">
    @if(view.anomalies().total() > 0)
      @template.anomaly.table(frame, view.anomalies().items(), frame.mayEdit() ? view.typed().ids("id") : null)
      @template.ui.footer(frame, view.anomalies())
    @elseif(view.isNarrowed() || !query.text("status").isEmpty())
      @template.ui.empty(Icon.SEARCH, "No anomaly matches", advice = @`Choose another status, or clear the filters.`, actions = @`<a class="button" href="/anomalies?status=all">Show all anomalies</a>`)
    @else
      @template.ui.empty(Icon.PASS, "Nothing to triage", advice = @`An anomaly opens when a check fails, warns or cannot run. Add checks to an item and scan it.`, actions = @`<a class="button" href="/">Go to the items</a>`)
    @endif
  </section>
  @if(frame.mayEdit())
    <div class="panel bulk row">
      <strong class="nowrap"><span data-ticked>0</span> ticked</strong>
      <select name="status" aria-label="New status">
        <option value="">Keep status</option>
        @template.ui.options(Control.Option.ofWords(Word.all(Anomaly.Status.class)), view.typed().text("status"))
      </select>
      <input name="assignee" value="${view.typed().text("assignee")}" placeholder="Assign to" aria-label="Assign to">
      <input name="tags" value="${view.typed().text("tags")}" placeholder="Replace tags" aria-label="Replace tags">
      <input class="grows" name="comment" value="${view.typed().text("comment")}" placeholder="Comment" aria-label="Comment">
      <button class="button primary">Apply</button>
      @for(String fault : view.faults())<p class="fault" role="alert">@template.ui.icon(Icon.FAIL)${fault}</p>@endfor
    </div>
  @endif
</form>
`)
