@import dev.assay.server.pages.SearchPage
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import dev.assay.text.Numbers
@param Frame frame
@param SearchPage.View view
@template.layout.page(frame, "Search", "", content = @`
<div><h1>Search</h1>@if(!view.query().isEmpty())<p class="muted prose">${Numbers.count(view.hits().total(), "result")} for “${view.query()}”</p>@endif</div>
<section class="panel" aria-label="Results">
  @if(view.hits().total() == 0)
    @template.ui.empty(Icon.SEARCH, "Nothing found", advice = @`Type part of the name of an item, a field or a check.`)
  @else
    <div class="hits">@for(SearchPage.Hit hit : view.hits().items())@template.searchHit(hit)@endfor</div>
    @template.ui.footer(frame, view.hits())
  @endif
</section>
`)
