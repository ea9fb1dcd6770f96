@import dev.assay.server.pages.scan.ScansPage
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@param Frame frame
@param ScansPage.Deliveries view
@template.layout.page(frame, "Deliveries", "scans", content = @`
@template.scan.head(frame)
<section class="panel" aria-label="Deliveries">
  @if(view.deliveries().total() == 0)
    @template.ui.empty(Icon.PULSE, "Nothing has been sent", advice = @`Add <code>flows</code> to the project file to send anomalies to Slack, a webhook or email, or to start another scan. Each message is listed here with its tries.`)
  @else
    @template.scan.deliveryTable(frame, view.deliveries().items())
    @template.ui.footer(frame, view.deliveries())
  @endif
</section>
`)
