@import dev.assay.server.pages.view.Icon
@import gg.jte.Content
@param String tone
@param Icon icon
@param Content content
<div class="notice ${tone}">@template.ui.icon(icon)<div>${content}</div></div>
