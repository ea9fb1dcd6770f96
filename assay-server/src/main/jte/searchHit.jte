@import dev.assay.server.pages.SearchPage
@param SearchPage.Hit hit
<a class="hit" href="${hit.href()}">@template.ui.icon(hit.icon())<span class="name">${hit.name()}</span><span class="muted small push prose">${hit.place()}</span></a>
