@import dev.assay.server.pages.view.Control
@param Control control
<select name="${control.name()}" aria-label="${control.label()}" data-submits>
  @if(!control.placeholder().isEmpty())<option value="">${control.placeholder()}</option>@endif
  @template.ui.options(control.options(), control.value())
</select>
