@import dev.assay.server.pages.view.Control
@import dev.assay.server.pages.view.Icon
@import dev.assay.server.pages.view.Link
@param Control control
!{String id = control.id();}
!{String notes = id + "-notes";}
<div id="${id}-control" class="${control.isWide() ? "control whole" : "control"}">
  @if(control.kind() == Control.Kind.TICKS)
    <span id="${id}" class="label">${control.label()}</span>
    <div class="chips" role="group" aria-labelledby="${id}" aria-describedby="${notes}">
      @for(Control.Option option : control.options())
        <label class="tick"><input type="checkbox" id="${id + "-" + Link.encoded(option.value())}" name="${control.name()}" value="${option.value()}" checked="${control.values().contains(option.value())}">${option.label()}</label>
      @endfor
    </div>
  @elseif(control.kind() == Control.Kind.SWITCH)
    <label class="tick"><input type="checkbox" id="${id}" name="${control.name()}" value="true" checked="${control.value().equals("true")}" disabled="${control.isLocked()}" aria-describedby="${notes}">${control.label()}</label>
  @else
    <label for="${id}">${control.label()}</label>
    @if(control.kind() == Control.Kind.SELECT)
      @template.ui.select(control)
    @elseif(control.isWide())
      <textarea id="${id}" name="${control.name()}" rows="${Math.min(10, Math.max(2, (int) control.value().lines().count() + 1))}" class="${control.kind() == Control.Kind.LINES ? null : "mono"}" spellcheck="false"
                placeholder="${control.placeholder()}" readonly="${control.isLocked()}" data-suggested="${control.kind() == Control.Kind.SUGGESTED_CODE}" aria-invalid="${control.invalid()}" aria-describedby="${notes}">${"\n" + control.value()}</textarea>
    @else
      <input id="${id}" name="${control.name()}" value="${control.value()}" placeholder="${control.placeholder()}" readonly="${control.isLocked()}" autocomplete="off" spellcheck="false"
             list="${control.options().isEmpty() ? null : id + "-list"}" data-suggested="${control.kind() == Control.Kind.SUGGESTED}" aria-invalid="${control.invalid()}" aria-describedby="${notes}">
      @if(!control.options().isEmpty())
        <datalist id="${id}-list">@for(Control.Option option : control.options())<option value="${option.value()}"></option>@endfor</datalist>
      @endif
    @endif
  @endif
  <div id="${notes}" aria-live="polite">
    @for(String fault : control.faults())<p class="fault">@template.ui.icon(Icon.FAIL)${fault}</p>@endfor
    @if(control.isLocked())
      <p class="help">@template.ui.icon(Icon.LOCK) ${control.lock()}</p>
    @elseif(control.faults().isEmpty() && !control.help().isEmpty())
      <p class="help">${control.help()}</p>
    @endif
  </div>
</div>
