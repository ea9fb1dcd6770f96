@import dev.assay.anomaly.Anomalies
@import dev.assay.anomaly.Anomaly
@import dev.assay.result.ImpactValue
@import dev.assay.server.pages.view.Badge
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Link
@import dev.assay.text.Numbers
@param Frame frame
@param Anomalies.Detail detail
<section class="panel">
  <header><h2>Occurrences</h2><span class="badge">${Numbers.count(detail.anomaly().occurrences())}</span></header>
  <div class="scrolls tall" tabindex="0" role="group" aria-label="Occurrences">
    <table>
      <thead><tr><th scope="col" class="slim">Scan</th><th scope="col" class="slim wide">Impact</th><th scope="col">Finding</th></tr></thead>
      <tbody>
        @for(Anomaly.Occurrence seen : detail.occurrences())
          <tr>
            <th scope="row" class="nowrap"><a class="link" href="${Link.scan(seen.scanId()).href()}">${frame.times().minute(seen.at())}</a></th>
            <td class="wide">@template.ui.badge(Badge.of(seen.impact()))</td>
            <td>
              @for(Anomaly.FailedCheck failed : seen.failedChecks())
                <div class="clamp" title="${failed.message()}">${failed.message()}</div>
                @for(ImpactValue metric : failed.metrics())<span class="tag">${metric.name()}: ${metric.display()}</span> @endfor
              @endfor
            </td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
</section>
