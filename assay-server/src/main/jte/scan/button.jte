@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import dev.assay.server.pages.view.Link
@param Frame frame
@param String item
@if(frame.mayEdit())
  <form class="joined" hx-post="/scans" hx-target="#dialog" hx-sync="this:drop">
    <button class="button primary">@template.ui.icon(Icon.PLAY)${item.isEmpty() ? "Scan all" : "Scan"}</button>
    @template.ui.csrf(frame)<input type="hidden" name="item" value="${item}">
    <button class="button primary" type="button" hx-get="${Link.to("/scan-options").with("item", item).href()}" hx-target="#dialog" aria-label="Scan with options" title="Scan with options">@template.ui.icon(Icon.DOWN)</button>
  </form>
@endif
