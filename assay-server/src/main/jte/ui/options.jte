@import dev.assay.server.pages.view.Control
@import java.util.List
@param List<Control.Option> options
@param String chosen
@for(Control.Option option : options)<option value="${option.value()}" selected="${option.value().equals(chosen)}">${option.label()}</option>@endfor
