@import dev.assay.anomaly.Anomaly
@import dev.assay.server.pages.anomaly.AnomalyPage
@import dev.assay.server.pages.anomaly.AnomalyWords
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Link
@param Frame frame
@param AnomalyPage.View view
<section class="panel">
  <header><h2>Comments and trail</h2></header>
  <div class="padded stack tight">
    <ol class="trail">
      <li>A scan found it <span class="muted small">@template.ui.time(frame, view.detail().anomaly().firstSeen())</span></li>
      @for(Anomaly.Event event : view.detail().trail())
        <li>
          <strong>${event.actor()}</strong> ${AnomalyWords.deed(event)} <span class="muted small">@template.ui.time(frame, event.at())</span>
          @if(event.kind() == Anomaly.Event.Kind.COMMENT)<p class="comment prose">${event.text()}</p>@endif
        </li>
      @endfor
    </ol>
    @if(frame.mayEdit())
      <form class="stack tight" method="post" action="${Link.anomaly(view.detail().anomaly().id()).href()}" aria-label="Comment">
        @template.ui.csrf(frame)@template.ui.control(view.comment())
        <div><button class="button">Comment</button></div>
      </form>
    @endif
  </div>
</section>
