@import dev.assay.server.pages.item.Line
@import dev.assay.data.Strategy
@import dev.assay.server.pages.item.StatusPage
@import dev.assay.server.pages.item.Trace
@import dev.assay.server.pages.view.Frame
@import dev.assay.store.Measurement
@import java.util.List
@param Frame frame
@param List<StatusPage.Entry> entries
<ul id="histories" class="divided">
  @for(StatusPage.Entry entry : entries)
    !{Line line = entry.line();}
    <li class="padded history">
      <div class="stack tight">
        <div class="row">@template.ui.badge(line.badge())@template.item.lineName(line)</div>
        <p class="clamp muted small">${line.summary()}</p>
      </div>
      <div class="stack tight">
        @for(Trace trace : entry.traces())
          <div>
            <div class="strip" role="img" aria-label="${trace.tally()}">
              @for(Measurement point : trace.points())<span class="${point.outcome().word()}" title="${frame.times().minute(point.at())}: ${point.unit().format(point.value())}, ${point.outcome().word()}"></span>@endfor
            </div>
            <div class="row small muted">
              <span>${trace.tally()}@if(trace.series().strategy() == Strategy.INCREMENTAL) (incremental)@endif</span>
              <span class="push">Latest <span class="brief">${trace.last().unit().format(trace.last().value())}</span></span>
            </div>
          </div>
        @else
          <p class="muted small">No value has been recorded.</p>
        @endfor
      </div>
    </li>
  @endfor
</ul>
