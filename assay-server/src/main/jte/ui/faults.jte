@import dev.assay.server.pages.view.Icon
@import java.util.List
@param List<String> faults
@if(!faults.isEmpty())
  <div role="alert">@template.ui.notice("fail", Icon.FAIL, content = @`@for(String fault : faults)<p class="prose">${fault}</p>@endfor`)</div>
@endif
