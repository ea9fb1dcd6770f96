@import dev.assay.result.ImpactValue
@import dev.assay.server.pages.view.Icon
@import dev.assay.server.pages.view.Words
@import java.util.List
@param List<ImpactValue> metrics
@if(!metrics.isEmpty())
  <details class="menu leftward">
    @if(metrics.stream().anyMatch(ImpactValue::outOfRange))
      <summary class="button small danger">@template.ui.icon(Icon.WARN)${Words.metrics(metrics)}</summary>
    @else
      <summary class="button small">@template.ui.icon(Icon.CHART)${Words.metrics(metrics)}</summary>
    @endif
    <div class="stack tight"><span class="label">Impact metrics</span>@template.ui.impactValues(metrics)</div>
  </details>
@endif
