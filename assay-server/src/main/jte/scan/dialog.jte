@import dev.assay.server.pages.scan.ScanDialog
@import dev.assay.server.pages.view.Frame
@param Frame frame
@param ScanDialog.View view
<form class="panel" hx-post="/scans" hx-target="#dialog" hx-sync="this:drop">
  @template.ui.dialogHead(view.item().isEmpty() ? "Scan the project" : "Scan " + view.item())
  <div class="padded stack">
    @template.ui.csrf(frame)<input type="hidden" name="item" value="${view.item()}">
    @template.ui.faults(view.faults())
    @template.ui.controls(view.controls())
  </div>
  <footer class="row"><button class="button push" type="button" data-close>Cancel</button><button class="button primary">Start scan</button></footer>
</form>
