@import dev.assay.server.pages.view.Link
@import java.util.List
@param Link here
@param List<String> names
@for(String name : names)
  @if(!here.query().text(name).isEmpty())<input type="hidden" name="${name}" value="${here.query().text(name)}">@endif
@endfor
