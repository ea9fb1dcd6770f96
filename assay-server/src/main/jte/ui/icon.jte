@import dev.assay.server.pages.view.Icon
@param Icon icon
<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d="${icon.path()}"/></svg>
