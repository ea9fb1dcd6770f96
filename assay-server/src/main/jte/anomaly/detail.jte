@import dev.assay.anomaly.Anomaly
@import dev.assay.server.pages.anomaly.AnomalyPage
@import dev.assay.server.pages.anomaly.AnomalyWords
@import dev.assay.server.pages.view.Badge
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import dev.assay.server.pages.view.Link
@param Frame frame
@param AnomalyPage.View view
!{Anomaly anomaly = view.detail().anomaly();}
!{String here = Link.anomaly(anomaly.id()).href();}
@template.layout.page(frame, "Anomaly " + anomaly.id(), "anomalies", content = @`
<%-- One form, so that no button drops what was typed beside another. Enter presses the first button. --%>
<form class="stack" method="post" action="${here}">
@if(frame.mayEdit())@template.ui.csrf(frame)@template.ui.hidden(view.shown())<button hidden></button>@endif
<div class="heading">
  <div>
    <nav class="crumbs" aria-label="Breadcrumbs"><a href="/anomalies">Anomalies</a><a href="${Link.anomalies(anomaly.item()).href()}">${anomaly.item()}</a>#${anomaly.id()}</nav>
    <div class="row"><h1>${AnomalyWords.title(anomaly)}</h1>@template.ui.badge(Badge.of(anomaly.status()))</div>
  </div>
  @if(frame.mayEdit())
    <div class="row" role="group" aria-label="Status">
      @for(Anomaly.Status next : AnomalyWords.nextSteps(anomaly.status()))
        <button class="button ${next == AnomalyWords.nextSteps(anomaly.status()).get(0) ? "primary" : ""}" name="status" value="${next.word()}">${AnomalyWords.action(next)}</button>
      @endfor
    </div>
  @endif
</div>
@template.ui.faults(view.faults())
<div class="split">
  <div class="stack">
    <section class="panel">
      <header><h2>Failed checks</h2><span class="muted small push">as found on ${frame.times().minute(anomaly.firstSeen())}</span></header>
      <div class="divided">
        @for(Anomaly.FailedCheck failed : anomaly.failedChecks())
          <div class="padded stack tight">
            <div class="row">
              <a class="name" href="${Link.check(anomaly.item(), failed.check()).href()}">${failed.label()}</a>
              <span class="push"></span>@template.ui.badge(Badge.of(anomaly.impact()))@template.ui.impactMetrics(failed.metrics())
            </div>
            <p class="prose">${failed.message()}</p>
          </div>
        @endfor
      </div>
    </section>
    @if(view.kept() != null || view.hasDownload())
      <section class="panel">
        <header>
          <h2>${anomaly.record() == null ? "Kept rows" : "The row"}</h2>
          @if(view.kept() != null)<span class="muted small">from the scan of ${frame.times().minute(view.kept().at())}</span>@endif
          @if(view.hasDownload())
            <a class="button small push" href="/api/anomalies/${anomaly.id()}/failed-rows" title="Every row that fails now, as CSV">@template.ui.icon(Icon.DOWNLOAD)Download failed rows</a>
          @endif
        </header>
        @if(view.kept() == null)<p class="padded muted">No row was kept. The download holds every row that fails now.</p>@else@template.ui.rows(view.kept().table(), "Failing rows")@endif
      </section>
    @endif
    @template.anomaly.occurrences(frame, view.detail())
    @template.anomaly.trail(frame, view)
  </div>
  <div class="stack">
    <section class="panel padded stack tight">
      <div class="row"><h2>Why this impact</h2><span class="push">@template.ui.badge(Badge.of(anomaly.impact()))</span></div>
      <p class="prose">${anomaly.reason()}</p>
    </section>
    <section class="panel divided" aria-label="Details">
      <dl class="padded facts">
        <dt>Item</dt><dd><a class="link" href="${Link.item(anomaly.item()).href()}">${anomaly.item()}</a></dd>
        <dt>Type</dt><dd>${AnomalyWords.type(anomaly.type())}</dd>
        <dt>First seen</dt><dd>@template.ui.time(frame, anomaly.firstSeen())</dd>
        <dt>Last seen</dt><dd>@template.ui.time(frame, anomaly.lastSeen())</dd>
        @if(!frame.mayEdit())
          <dt>Assignee</dt><dd>${anomaly.assignee() == null ? "Nobody" : anomaly.assignee()}</dd>
          @if(!anomaly.tags().isEmpty())<dt>Tags</dt><dd>@template.ui.tags(anomaly.tags())</dd>@endif
        @endif
      </dl>
      @if(frame.mayEdit())
        <div class="padded stack">
          @template.ui.control(view.assignee())@template.ui.control(view.tags())
          <div><button class="button">Save</button></div>
        </div>
      @endif
    </section>
  </div>
</div>
</form>
`)
