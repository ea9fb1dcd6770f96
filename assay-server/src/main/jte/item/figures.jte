@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Link
@import dev.assay.server.pages.view.Spark
@import dev.assay.server.pages.view.Words
@import dev.assay.store.ItemLog
@import dev.assay.text.Numbers
@param Frame frame
@param ItemLog.Overview scanned
<div class="figures">
  <a class="panel figure" href="${Link.item(scanned.item()).under("metrics").href()}"><span>Score</span><b>${Words.score(scanned.score())}<span class="wide">@template.ui.spark(new Spark(scanned.trend()))</span></b></a>
  <a class="panel figure" href="${Link.anomalies(scanned.item()).href()}"><span>Open anomalies</span><b>${Numbers.count(scanned.openAnomalies())}</b></a>
  @if(scanned.rows() != null)<div class="panel figure"><span>Rows read</span><b>${Words.count(scanned.rows())}</b></div>@endif
  <a class="panel figure" href="${Link.to("/scans").with("item", scanned.item()).href()}"><span>Last scanned</span><b>@template.ui.time(frame, scanned.scannedAt())</b></a>
</div>
