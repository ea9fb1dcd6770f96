@import dev.assay.server.pages.item.MetricsPage
@import dev.assay.server.pages.view.Frame
@param Frame frame
@param int span
<nav class="segments push" aria-label="How much history">
  @for(int each : MetricsPage.SPANS)
    <a href="${frame.address().with("last", Integer.toString(each)).href()}" aria-current="${Frame.current(each == span)}">${each} scans</a>
  @endfor
</nav>
