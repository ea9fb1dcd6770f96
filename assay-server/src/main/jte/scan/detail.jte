@import dev.assay.server.pages.scan.ScanPage
@import dev.assay.server.pages.scan.ScansPage
@import dev.assay.server.pages.view.Badge
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import dev.assay.server.pages.view.Link
@import dev.assay.server.pages.view.Pager
@import dev.assay.server.pages.view.Words
@import dev.assay.store.ScanEntry
@import dev.assay.text.Numbers
@param Frame frame
@param ScanPage.View view
!{ScanEntry scan = view.status().entry();}
@template.layout.page(frame, "Scan " + scan.id(), "scans", content = @`
<div class="heading">
  <div>
    <nav class="crumbs" aria-label="Breadcrumbs"><a href="/scans">Scans</a>#${scan.id()}</nav>
    <div class="row"><h1>Scan ${scan.id()}</h1>@template.ui.badge(Badge.of(scan))@template.ui.counts(scan.counts())</div>
    <p class="muted">${Words.label(scan.strategy().word())} scan of ${frame.times().minute(scan.at())} · started by ${ScansPage.starter(scan)}@if(scan.took() != null) · took ${Words.took(scan.took())}@endif</p>
  </div>
  @if(view.isOneItem() && scan.items().size() > 1)<a class="button" href="${Link.scan(scan.id()).href()}">Show all ${Numbers.count(scan.items().size(), "item")}</a>@endif
</div>
@if(!scan.state().isOver())
  @template.scan.progress(frame, view.status())
@elseif(scan.state() != ScanEntry.State.FINISHED)
  <div class="panel">@template.ui.empty(Icon.NOTHING, "Nothing was recorded", advice = @`${scan.error() != null ? scan.error() : scan.state() == ScanEntry.State.CANCELLED ? "The scan was cancelled. Start another when you are ready." : "The server stopped before the scan ended. Start it again."}`)</div>
@endif
@for(ScanPage.Section section : view.sections().items())@template.scan.section(frame, scan.id(), section, view.isOneItem())@endfor
@template.ui.pager(Pager.of(frame.address(), view.sections()))
@if(!view.deliveries().isEmpty())
  <section class="panel"><header><h2>Deliveries</h2></header>@template.scan.deliveryTable(frame, view.deliveries())</section>
@endif
`)
