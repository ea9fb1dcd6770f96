@import dev.assay.server.pages.view.Chart
@import dev.assay.data.Strategy
@import dev.assay.server.pages.item.Trace
@import dev.assay.server.pages.view.Badge
@import dev.assay.server.pages.view.Frame
@param Frame frame
@param Trace trace
!{Chart chart = trace.chart(frame.times());}
<section class="panel padded stack tight">
  <div class="card-head">
    <h2><a href="${trace.line().href()}">${trace.line().name()}</a></h2>
    @if(!trace.series().partition().isWhole())<span class="tag info">${trace.series().partition().label()}</span>@endif
    @if(trace.series().strategy() == Strategy.INCREMENTAL)<span class="tag">incremental</span>@endif
    <strong class="number brief">${trace.last().unit().format(trace.last().value())}</strong>
    @template.ui.badge(Badge.of(trace.last()))
  </div>
  <p class="clamp single muted small" title="${trace.line().summary()}">${trace.line().summary()}</p>
  @if(chart.dots().isEmpty())
    <p class="muted">Its values are text, which has no chart. ${trace.tally()}.</p>
  @else
    @template.ui.chart(chart)
  @endif
</section>
