@import dev.assay.server.pages.view.Control
@import java.util.List
@import java.util.Map
@param Control control
<select id="${control.id()}" name="${control.name()}" disabled="${control.isLocked()}" aria-invalid="${control.invalid()}" aria-describedby="${control.id()}-notes">
  @if(!control.placeholder().isEmpty())<option value="">${control.placeholder()}</option>@endif
  @for(Map.Entry<String, List<Control.Option>> group : control.groups().entrySet())
    @if(group.getKey().isEmpty())
      @template.ui.options(group.getValue(), control.value())
    @else
      <optgroup label="${group.getKey()}">@template.ui.options(group.getValue(), control.value())</optgroup>
    @endif
  @endfor
</select>
<%-- A browser does not send what is disabled. --%>
@if(control.isLocked())<input type="hidden" name="${control.name()}" value="${control.value()}">@endif
