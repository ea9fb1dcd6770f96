@import dev.assay.server.pages.view.Icon
@import gg.jte.Content
@param Icon icon
@param String title
@param Content advice
@param Content actions = null
<div class="empty">
  @template.ui.icon(icon)
  <h2>${title}</h2>
  <p>${advice}</p>
  @if(actions != null)<div class="row">${actions}</div>@endif
</div>
