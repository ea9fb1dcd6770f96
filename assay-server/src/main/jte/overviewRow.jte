@import dev.assay.data.Outcome
@import dev.assay.server.pages.view.Badge
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import dev.assay.server.pages.view.Link
@import dev.assay.server.pages.view.Spark
@import dev.assay.server.pages.view.Words
@import dev.assay.server.service.Items
@import dev.assay.text.Numbers
@param Frame frame
@param Items.Summary item
!{var scanned = item.overview();}
<tr>
  <th scope="row"><a class="titled" href="${Link.item(item.name()).href()}" title="${Words.label(item.kind())}">@template.ui.icon(Icon.ofKind(item.kind()))<span class="name">${item.name()}</span></a></th>
  @if(scanned == null)
    <td>@template.ui.badge(Badge.plain("Not scanned"))</td>
    <td class="number muted">${Words.NONE}</td><td class="wide"></td><td class="roomy"></td><td class="wide"></td><td class="roomy"></td><td class="roomy"></td><td class="number muted wide">never</td>
  @else
    !{int errors = scanned.counts().getOrDefault(Outcome.ERROR, 0);}
    <td>@template.ui.badge(Badge.of(scanned.outcome()))</td>
    <td class="number"><strong>${Words.score(scanned.score())}</strong></td>
    <td class="wide">@template.ui.spark(new Spark(scanned.trend()))</td>
    <td class="roomy">@template.ui.counts(scanned.counts())</td>
    <td class="number wide">
      @if(scanned.openAnomalies() == 0)<span class="muted">0</span>@else<a class="link" href="${Link.anomalies(item.name()).href()}">${Numbers.count(scanned.openAnomalies())} open</a>@endif
    </td>
    <td class="number roomy ${errors == 0 ? "muted" : "error toned"}">${Numbers.count(errors)}</td>
    <td class="number muted roomy">${Words.count(scanned.rows())}</td>
    <td class="number muted wide"><a href="${Link.scan(scanned.scanId()).href()}">@template.ui.time(frame, scanned.scannedAt())</a></td>
  @endif
</tr>
