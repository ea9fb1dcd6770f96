@import dev.assay.server.pages.view.Form
@param Form form
<div id="carried" hidden>
  @for(String name : form.values().keySet())
    @for(String value : form.texts(name))<input type="hidden" name="${name}" value="${value}">@endfor
  @endfor
</div>
