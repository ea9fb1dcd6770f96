@import dev.assay.server.pages.scan.ScansPage
@import dev.assay.server.pages.view.Badge
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import dev.assay.server.pages.view.Link
@import dev.assay.server.service.Schedules
@param Frame frame
@param ScansPage.Timetable view
@template.layout.page(frame, "Schedules", "scans", content = @`
@template.scan.head(frame)
<section class="panel" aria-label="Schedules">
  @if(view.schedules().total() == 0)
    @template.ui.empty(Icon.CLOCK, "No schedules", advice = @`To scan every night, add this to the project file: <code>schedules: {nightly: {cron: "0 3 * * *"}}</code>`)
  @else
    <div class="scrolls" tabindex="0" role="group" aria-label="Table of schedules">
      <table>
        <thead><tr><th scope="col">Schedule</th><th scope="col">Cron</th><th scope="col" class="wide">Items</th><th scope="col" class="wide">Last scan</th><th scope="col" class="number">Next</th></tr></thead>
        <tbody>
          @for(Schedules.Status status : view.schedules().items())
            <tr>
              <th scope="row"><span class="name">${status.schedule().name()}</span>@if(status.schedule().incremental()) <span class="tag">incremental</span>@endif</th>
              <td class="nowrap"><code>${status.schedule().cron()}</code></td>
              <td class="muted wide">${ScansPage.names(status.schedule().items())}</td>
              <td class="muted wide">
                @if(status.lastScan() == null)Not run yet@else<a href="${Link.scan(status.lastScan().id()).href()}">@template.ui.badge(Badge.of(status.lastScan())) @template.ui.time(frame, status.lastScan().at())</a>@endif
              </td>
              <td class="number muted">@if(status.next() == null)never@else@template.ui.time(frame, status.next())@endif</td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
    @template.ui.footer(frame, view.schedules())
  @endif
</section>
`)
