@import dev.assay.threshold.Corridor
@import dev.assay.server.pages.view.Chart
@import dev.assay.data.Strategy
@import dev.assay.project.Check
@import dev.assay.server.pages.check.CheckPage
@import dev.assay.server.pages.item.Trace
@import dev.assay.server.pages.view.Badge
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import dev.assay.server.pages.view.Link
@import dev.assay.server.pages.view.Words
@import dev.assay.store.Measurement
@import dev.assay.text.Numbers
@param Frame frame
@param CheckPage.View view
!{boolean hasBaselines = view.measurements().items().stream().anyMatch(point -> point.baseline() != null);}
!{boolean hasCounts = view.measurements().items().stream().anyMatch(point -> point.counts() != null);}
<section class="panel">
  @if(view.traces().isEmpty())
    @template.ui.empty(Icon.CHART, "No measurements", advice = @`Each scan in which the check has a value adds one.`, actions = @`@if(view.stored().status() == Check.Status.ACTIVE)@template.scan.button(frame, view.stored().item())@endif`)
  @else
    <header><h2>History</h2>@template.item.spans(frame, view.span())</header>
    @for(Trace trace : view.traces())
      !{Chart chart = trace.chart(frame.times());}
      @if(!chart.dots().isEmpty())
        <div class="padded stack tight">
          @if(view.traces().size() > 1)<h3>${Words.label(trace.series().strategy().word())} scans ${trace.series().partition().label()}</h3>@endif
          @template.ui.chart(chart)
        </div>
      @endif
    @endfor
    <div class="scrolls" tabindex="0" role="group" aria-label="Measurements">
      <table>
        <thead><tr><th scope="col">Time</th><th scope="col">Outcome</th><th scope="col" class="number">Value</th>@if(hasBaselines)<th scope="col" class="number wide">Baseline</th>@endif@if(hasCounts)<th scope="col" class="number wide">Failed rows</th>@endif</tr></thead>
        <tbody>
          @for(Measurement point : view.measurements().items())
            <tr>
              <th scope="row" class="nowrap">
                @if(point.scanId() == null)${frame.times().minute(point.at())} <span class="tag">backfilled</span>@else<a href="${Link.scan(point.scanId()).with("item", view.stored().item()).href()}">${frame.times().minute(point.at())}</a>@endif
                @if(point.series().strategy() == Strategy.INCREMENTAL)<span class="tag">incremental</span>@endif
              </th>
              <td>@template.ui.badge(Badge.of(point))@if(point.accepted()) <span class="tag">accepted</span>@endif</td>
              <td class="number"><span class="brief">${point.unit().format(point.value())}</span></td>
              @if(hasBaselines)<td class="number muted wide">${point.baseline() == null ? Words.NONE : point.unit().format(Corridor.of(view.check() == null ? null : view.check().threshold(), point.baseline()).baseline())}</td>@endif
              @if(hasCounts)<td class="number muted wide">${point.counts() == null ? Words.NONE : Numbers.count(point.counts().failed()) + " of " + Numbers.count(point.counts().tested())}</td>@endif
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
    @template.ui.footer(frame, view.measurements())
  @endif
</section>
