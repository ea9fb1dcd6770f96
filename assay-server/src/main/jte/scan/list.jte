@import dev.assay.store.ScanEntry
@import dev.assay.data.Strategy
@import dev.assay.server.pages.scan.ScansPage
@import dev.assay.server.pages.view.Badge
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import dev.assay.server.pages.view.Link
@import dev.assay.server.pages.view.Words
@import dev.assay.server.service.Scans
@param Frame frame
@param ScansPage.History view
@template.layout.page(frame, "Scans", "scans", content = @`
@template.scan.head(frame)
@if(!view.item().isEmpty())<div class="row"><span>Scans of <strong>${view.item()}</strong></span><a class="button quiet small" href="/scans">Show all</a></div>@endif
<section id="scans" class="panel" aria-label="Scans" data-live hx-get="${frame.address().href()}" hx-trigger="${view.isLive() ? "every 1s" : "every 15s"}" hx-sync="this:drop">
  @if(view.scans().total() == 0)
    @template.ui.empty(Icon.PULSE, "No scans yet", advice = @`Start one with the Scan button, run <code>assay scan</code>, or add a schedule to the project file.`)
  @else
    <div class="scrolls">
      <table>
        <thead>
          <tr>
            <th scope="col">Scan</th><th scope="col">Outcome</th><th scope="col" class="wide">Results</th><th scope="col" class="wide">Items</th>
            <th scope="col" class="roomy">Started by</th><th scope="col" class="number roomy">Took</th><th scope="col" class="number">Time</th>
          </tr>
        </thead>
        <tbody>
          @for(Scans.Status status : view.scans().items())
            !{ScanEntry scan = status.entry();}
            <tr id="scan-${scan.id()}">
              <th scope="row" class="nowrap"><a class="name" href="${Link.scan(scan.id()).with("item", view.item()).href()}">Scan ${scan.id()}</a>@if(scan.strategy() == Strategy.INCREMENTAL) <span class="tag wide">incremental</span>@endif</th>
              <td>@template.ui.badge(Badge.of(scan))</td>
              <td class="wide">
                @if(status.progress() == null)@template.ui.counts(scan.counts())@else<span class="muted">${status.progress().checksDone()} of ${status.progress().checks()} done</span>@endif
              </td>
              <td class="muted wide prose">${ScansPage.names(scan.items())}</td>
              <td class="muted roomy">${ScansPage.starter(scan)}</td>
              <td class="number muted roomy">${Words.took(scan.took())}</td>
              <td class="number muted"><span class="wide">${frame.times().minute(scan.at())}</span><span class="narrow">@template.ui.time(frame, scan.at())</span></td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
    @template.ui.footer(frame, view.scans())
  @endif
</section>
`)
