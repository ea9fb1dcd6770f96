@import dev.assay.server.pages.view.Control
@import java.util.List
@param List<Control> controls
<div class="controls">@for(Control control : controls)@template.ui.control(control)@endfor</div>
