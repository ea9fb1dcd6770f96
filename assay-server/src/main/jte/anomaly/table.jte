@import dev.assay.anomaly.Anomaly
@import dev.assay.server.pages.anomaly.AnomalyWords
@import dev.assay.server.pages.view.Badge
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Link
@import dev.assay.server.pages.view.Words
@import dev.assay.text.Numbers
@import java.util.List
@param Frame frame
@param List<Anomaly> anomalies
@param List<Long> ticked = null
<div class="scrolls">
  <table>
    <thead>
      <tr>
        @if(ticked != null)<th scope="col" class="slim"><input type="checkbox" data-tick aria-label="Tick all on this page"><span class="unseen">Tick</span></th>@endif
        <th scope="col" class="slim">Impact</th><th scope="col">Anomaly</th><th scope="col" class="wide">Item</th><th scope="col" class="wide">Status</th>
        <th scope="col" class="roomy">Assignee</th><th scope="col" class="number roomy">Seen</th><th scope="col" class="number wide">Last seen</th>
      </tr>
    </thead>
    <tbody>
      @for(Anomaly anomaly : anomalies)
        <tr>
          @if(ticked != null)<td><input class="pick" type="checkbox" name="id" value="${anomaly.id()}" checked="${ticked.contains(anomaly.id())}" aria-label="Tick anomaly ${anomaly.id()}"></td>@endif
          <td title="${anomaly.reason()}">@template.ui.badge(Badge.of(anomaly.impact()))</td>
          <th scope="row">
            <a class="name" href="${Link.anomaly(anomaly.id()).href()}">${AnomalyWords.title(anomaly)}</a>
            <span class="muted small">${anomaly.type().word()} #${anomaly.id()}</span>
            <span class="muted small narrow prose">· ${anomaly.item()} · ${anomaly.status().word()}</span>
            @template.ui.tags(anomaly.tags())
            <div class="clamp single muted small">${AnomalyWords.summary(anomaly)}</div>
          </th>
          <td class="wide"><a class="brief" href="${Link.item(anomaly.item()).href()}" title="${anomaly.item()}">${anomaly.item()}</a></td>
          <td class="wide">@template.ui.badge(Badge.of(anomaly.status()))</td>
          <td class="muted roomy"><span class="brief">${anomaly.assignee() == null ? Words.NONE : anomaly.assignee()}</span></td>
          <td class="number muted roomy">${Numbers.count(anomaly.occurrences())}×</td>
          <td class="number muted wide">@template.ui.time(frame, anomaly.lastSeen())</td>
        </tr>
      @endfor
    </tbody>
  </table>
</div>
