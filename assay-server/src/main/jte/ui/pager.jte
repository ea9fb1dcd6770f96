@import dev.assay.server.pages.view.Pager
@param Pager pager
@if(pager.isNeeded())
  <div class="row">
    <span class="muted small">${pager.range()}</span>
    <span class="push"></span>
    @if(pager.page() > 1)<a class="button small" rel="prev" href="${pager.href(-1)}">Previous</a>@endif
    @if(pager.hasNext())<a class="button small" rel="next" href="${pager.href(1)}">Next</a>@endif
  </div>
@endif
