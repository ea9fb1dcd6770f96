@import dev.assay.server.pages.view.Icon
@param String title
<header><h2 id="dialog-title">${title}</h2><button class="button quiet small push" type="button" data-close aria-label="Close">@template.ui.icon(Icon.CLOSE)</button></header>
