@import dev.assay.data.Outcome
@import dev.assay.server.pages.view.Badge
@import dev.assay.server.pages.view.Words
@import dev.assay.text.Numbers
@import java.util.Map
@param Map<Outcome, Integer> counts
<span class="counts">
  @for(Outcome outcome : Words.worstFirst(counts))
    <span class="${outcome.word()}" title="${Badge.of(outcome).label()}">@template.ui.icon(Badge.of(outcome).icon())${Numbers.count(counts.get(outcome))}<span class="unseen"> ${Badge.of(outcome).label()}</span></span>
  @endfor
</span>
