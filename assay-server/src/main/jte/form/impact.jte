@import dev.assay.server.pages.form.Draft
@import dev.assay.server.pages.form.MetricSection
@import dev.assay.server.pages.view.Icon
@import dev.assay.server.pages.view.Link
@param Draft draft
@param Link preview
<section id="impact" class="panel">
  <header><h2>Impact</h2><span class="muted">What a failure means, such as the amount of the failed orders.</span></header>
  <div class="padded stack">
    @for(MetricSection metric : draft.metrics())
      !{String title = "Metric " + (draft.metrics().indexOf(metric) + 1);}
      <fieldset id="metric-${metric.key()}" class="inset stack" aria-label="${title}">
        <div class="row">
          <h3>${title}</h3>
          @if(metric.isWrittenAsSql())<input type="hidden" name="${metric.mode().name()}" value="${metric.mode().value()}">@else@template.ui.choice(metric.mode())@endif
          <button class="button quiet small push" type="button" hx-post="${preview.with("remove", metric.key()).href()}" hx-target="#check-form" hx-sync="closest form:queue all" aria-label="Remove ${title}">Remove</button>
        </div>
        @template.ui.controls(metric.formula())
        @template.ui.controls(metric.range())
        @if(!metric.lastValue().isEmpty())<p id="last-${metric.key()}" class="muted">${metric.lastValue()}</p>@endif
        @template.ui.control(metric.filter())
      </fieldset>
    @endfor
    @if(draft.takesMoreMetrics())
      <div id="add-metric">
        <button class="button" type="button" hx-post="${preview.with("add", "metric").href()}" hx-target="#check-form" hx-sync="closest form:queue all">@template.ui.icon(Icon.PLUS)Add impact metric</button>
      </div>
    @endif
  </div>
</section>
