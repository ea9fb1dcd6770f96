@import dev.assay.server.pages.view.Frame
@param Frame frame
<div class="heading">
  <div><h1>Scans</h1><p class="muted">Times are in ${frame.times().zone().getId()}.</p></div>
  @template.scan.button(frame, "")
</div>
<nav class="tabs" aria-label="Scans">
  <a href="/scans" aria-current="${Frame.current(frame.address().path().equals("/scans"))}">History</a>
  <a href="/schedules" aria-current="${Frame.current(frame.address().path().equals("/schedules"))}">Schedules</a>
  <a href="/deliveries" aria-current="${Frame.current(frame.address().path().equals("/deliveries"))}">Deliveries</a>
</nav>
