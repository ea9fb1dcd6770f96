@import dev.assay.server.pages.view.Badge
@param Badge badge
<span class="badge ${badge.tone()}">@template.ui.icon(badge.icon())${badge.label()}</span>
