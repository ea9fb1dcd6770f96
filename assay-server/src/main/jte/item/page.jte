@import dev.assay.server.pages.item.Head
@import dev.assay.server.pages.view.Badge
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import dev.assay.server.pages.view.Words
@import gg.jte.Content
@param Frame frame
@param Head head
@param String tab
@param Content content
!{var scanned = head.overview();}
@template.layout.page(frame, head.name() + " · " + tab, "items", content = @`
<div class="heading">
  <div>
    <nav class="crumbs" aria-label="Breadcrumbs"><a href="/">Overview</a>${Words.label(head.kind())}</nav>
    <div class="row"><h1>${head.name()}</h1>@template.ui.badge(badge = scanned == null ? Badge.plain("Not scanned") : Badge.of(scanned.outcome()))</div>
  </div>
  @if(frame.mayEdit())
    <div class="row"><a class="button" href="${head.newCheck().href()}">@template.ui.icon(Icon.PLUS)Add check</a>@template.scan.button(frame, head.name())</div>
  @endif
</div>
<nav class="tabs" aria-label="Item">
  <a href="${head.link().href()}" aria-current="${Frame.current(tab.equals("Status"))}">Status</a>
  <a href="${head.link().under("metrics").href()}" aria-current="${Frame.current(tab.equals("Metrics"))}">Metrics</a>
  @if(head.isDataset())<a href="${head.link().under("profile").href()}" aria-current="${Frame.current(tab.equals("Profile"))}">Profile</a>@endif
  <a href="${head.link().under("values").href()}" aria-current="${Frame.current(tab.equals("Recorded values"))}">Recorded values</a>
</nav>
${content}
`)
