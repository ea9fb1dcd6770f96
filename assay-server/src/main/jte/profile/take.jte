@import dev.assay.server.pages.item.Head
@import dev.assay.server.pages.view.Frame
@param Frame frame
@param Head head
@param String label
@param String look
@if(frame.mayEdit())
  <button class="button ${look}" type="button" hx-post="${head.link().under("profile").href()}" hx-headers="${frame.csrfHeaders()}" hx-sync="this:drop" hx-indicator="#profiling" hx-disabled-elt="this">${label}</button>
@endif
