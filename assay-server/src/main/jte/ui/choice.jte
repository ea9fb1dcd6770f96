@import dev.assay.server.pages.view.Control
@param Control control
@param String look = "segments"
<div id="${control.id()}" class="${look}" role="radiogroup" aria-label="${control.label()}">
  @for(Control.Option option : control.options())
    <label><input type="radio" id="${control.id()}-${option.value()}" name="${control.name()}" value="${option.value()}" checked="${option.value().equals(control.value())}">${option.label()}</label>
  @endfor
</div>
