@import dev.assay.server.pages.item.ValuesPage
@import dev.assay.server.pages.view.Control
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import dev.assay.server.pages.view.Pager
@param Frame frame
@param ValuesPage.View view
@template.item.page(frame, view.head(), "Recorded values", content = @`
<div class="${frame.mayEdit() ? "split" : "stack"}">
  <div class="stack">
    @if(view.cards().total() == 0)
      <div class="panel">@template.ui.empty(Icon.CHART, "No values have been recorded", advice = @`Values that come from outside, such as a model's accuracy or how long a build took, are recorded here, over the API, or with <code>assay record</code>. A check of the rule Value judges them.`)</div>
    @endif
    <div class="cards">
      @for(ValuesPage.Card card : view.cards().items())
        !{var last = card.last();}
        <section class="panel padded stack tight">
          <div class="card-head">
            <h2>${last.name()}</h2>
            @if(!last.partition().isWhole())<span class="tag info">${last.partition().label()}</span>@endif
            <strong class="number brief">${last.unit().format(last.value())}</strong>
          </div>
          <div class="row muted small">
            <span>@template.ui.time(frame, last.at())@if(last.version() != null) · version ${last.version()}@endif</span>
            @if(frame.mayEdit())<a class="link push" href="${view.head().newCheck().with("rule", "value").with("fields", last.name()).href()}">Add a check</a>@endif
          </div>
          @if(!card.chart().dots().isEmpty())@template.ui.chart(card.chart())@endif
        </section>
      @endfor
    </div>
    @template.ui.pager(Pager.of(frame.address(), view.cards()))
  </div>
  @if(frame.mayEdit())
    <form class="panel" method="post" action="${frame.address().path()}">
      <header><h2>Record values</h2></header>
      <div class="padded stack">
        @template.ui.csrf(frame)
        @for(Control control : view.controls())@template.ui.control(control)@endfor
        <div><button class="button">Record and scan</button></div>
      </div>
    </form>
  @endif
</div>
`)
