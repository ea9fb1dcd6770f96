@import dev.assay.anomaly.Anomaly
@import dev.assay.server.pages.anomaly.AnomalyPage
@import dev.assay.server.pages.anomaly.AnomalyWords
@import dev.assay.server.pages.view.Frame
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
      <div class="stack tight">
        @template.ui.control(view.comment())
        <div><button class="button" name="commenting" value="true">Comment</button></div>
      </div>
    @endif
  </div>
</section>
