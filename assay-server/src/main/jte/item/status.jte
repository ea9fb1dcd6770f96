@import dev.assay.server.pages.item.Head
@import dev.assay.server.pages.item.StatusPage
@import dev.assay.server.pages.view.Badge
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import dev.assay.server.pages.view.Link
@import dev.assay.server.pages.view.Words
@import dev.assay.server.service.Scans
@import dev.assay.store.StoredCheck
@import dev.assay.text.Numbers
@param Frame frame
@param StatusPage.View view
!{Head head = view.head();}
!{Link here = frame.address().with("scan", "");}
@template.item.page(frame, head, "Status", content = @`
@for(Scans.Status scan : view.scans())
  @if(!scan.entry().state().isOver())
    @template.scan.progress(frame, scan)
  @else
    <div id="scan-over" class="panel padded row" role="status">
      @template.ui.badge(Badge.of(scan.entry()))
      <span><a class="link" href="${Link.scan(scan.entry().id()).href()}">Scan ${scan.entry().id()}</a> ${scan.entry().took() == null ? "recorded nothing." : "finished in " + Words.took(scan.entry().took()) + "."} ${scan.entry().error()}</span>
      @template.ui.counts(scan.entry().counts())
      @if(head.overview() != null && head.overview().openAnomalies() > 0)<a class="button small push" href="${Link.anomalies(head.name()).href()}">Triage anomalies@template.ui.icon(Icon.RIGHT)</a>@endif
    </div>
  @endif
@endfor
@if(head.overview() != null)@template.item.figures(frame, head.overview())@endif
<section class="panel" aria-label="Checks">
  @if(view.shown().names().isEmpty())
    @template.ui.empty(Icon.CHECK, "No checks yet", advice = @`A check takes a measurement at each scan and says whether it is as it should be.@if(head.isDataset()) The profile shows what each field holds, and makes rules from that.@endif`, actions = @`
      @if(head.isDataset())<a class="button" href="${head.link().under("profile").href()}">Start from the profile</a>@endif
      @if(frame.mayEdit())<a class="button primary" href="${head.newCheck().href()}">Add a check</a>@endif
    `)
  @else
    <header>
      @template.item.picker(view.shown(), here)
      @template.item.partitions(view.partitions(), here)
      @if(view.hiddenTrouble() > 0)<span class="badge warn">@template.ui.icon(Icon.WARN)${Numbers.count(view.hiddenTrouble(), "hidden result")} not passing</span>@endif
      <nav class="segments push" aria-label="View">
        <a href="${here.choosing("view", "").href()}" aria-current="${Frame.current(!view.isList())}">Table</a>
        <a href="${here.choosing("view", "list").href()}" aria-current="${Frame.current(view.isList())}">List</a>
      </nav>
    </header>
    @if(view.entries().total() == 0)
      @template.ui.empty(Icon.SEARCH, "No check is shown", advice = @`Open “${view.shown().label()}” and tick those that you want to see.`)
    @elseif(view.isList())
      @template.item.histories(frame, view.entries().items())
    @else
      @template.item.latest(frame, view.entries().items())
    @endif
    @template.ui.footer(frame, view.entries())
  @endif
</section>
@if(!view.archived().isEmpty())
  <details>
    <summary class="titled muted"><span class="turns">@template.ui.icon(Icon.RIGHT)</span>${Numbers.count(view.archived().size(), "archived check")}</summary>
    <div class="hits">@for(StoredCheck check : view.archived())<a class="hit" href="${Link.check(check.id()).href()}">${check.name()}</a>@endfor</div>
  </details>
@endif
`)
