@import dev.assay.server.pages.item.MetricsPage
@import dev.assay.server.pages.item.Trace
@import dev.assay.server.pages.view.Chart
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import dev.assay.server.pages.view.Pager
@import dev.assay.server.pages.view.Words
@param Frame frame
@param MetricsPage.View view
@template.item.page(frame, view.head(), "Metrics", content = @`
@if(view.scores().isEmpty() && view.traces().isEmpty() && view.lines().total() <= view.lines().size())
  <div class="panel">@template.ui.empty(Icon.CHART, "Nothing has been measured", advice = @`Each scan adds a point to each check's chart. Add a check and scan, or build history from a time field with <code>assay backfill</code>.`)</div>
@else
  <div class="row">@template.item.partitions(view.partitions(), frame.address())@template.item.spans(frame, view.span())</div>
  <div class="cards">
    @for(Chart chart : view.scores())
      <section class="panel padded stack tight">
        <div class="card-head"><h2>${chart.title()}</h2><strong class="number">${Words.score(chart.last())}</strong></div>
        <p class="clamp single muted small">100, less the points that failing checks deduct.</p>
        @template.ui.chart(chart)
      </section>
    @endfor
    @for(Trace trace : view.traces())@template.item.card(frame, trace)@endfor
  </div>
  @template.ui.pager(Pager.of(frame.address(), view.lines()))
@endif
`)
