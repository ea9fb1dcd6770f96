@import dev.assay.server.pages.SearchPage
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Link
@import dev.assay.text.Numbers
@param Frame frame
@param SearchPage.View view
@for(SearchPage.Hit hit : view.hits().items())@template.searchHit(hit)@endfor
@if(view.hits().total() == 0)
  <p class="hit muted" role="status">No item, field or check has that in its name.</p>
@elseif(view.hits().total() > view.hits().size())
  <a class="hit muted" href="${Link.to("/search").with("q", view.query()).href()}">All ${Numbers.count(view.hits().total())} results</a>
@endif
