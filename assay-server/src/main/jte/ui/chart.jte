@import dev.assay.data.Outcome
@import dev.assay.server.pages.view.Chart
@param Chart chart
<figure class="stack tight">
  <div class="chart" data-chart="${chart.json()}" role="group" tabindex="0" aria-label="${chart.summary()}"></div>
  <ul class="legend">
    <li class="key-value">Value</li>
    @if(chart.hasBand())<li class="key-band">Expected range</li>@endif
    @if(chart.hasBaseline())<li class="key-baseline">Baseline</li>@endif
    @for(Chart.Rail rail : chart.rails())
      <li class="key-limit ${rail.outcome().word()}">${rail.name()} ${chart.unit().format(rail.value())}</li>
    @endfor
    @if(chart.count(Outcome.FAIL) > 0)<li class="key-fail">${chart.count(Outcome.FAIL)} failed</li>@endif
    @if(chart.count(Outcome.WARN) > 0)<li class="key-warn">${chart.count(Outcome.WARN)} warned</li>@endif
  </ul>
</figure>
