@import dev.assay.server.pages.form.ThresholdSection
@import dev.assay.server.pages.form.Draft
@import dev.assay.server.pages.view.Badge
@import dev.assay.server.pages.view.Control
@import dev.assay.threshold.Tier
@param Draft draft
!{ThresholdSection threshold = draft.threshold();}
<section id="threshold" class="panel">
  <header><h2>Threshold</h2></header>
  <div class="padded stack">
    @template.ui.choice(threshold.tab(), "tabs")
    @if(!threshold.learnt().isEmpty())<div id="learnt" class="controls">@for(Control control : threshold.learnt())@template.ui.control(control)@endfor</div>@endif
    <div id="fixed" class="controls">@for(Control control : threshold.fixed())@template.ui.control(control)@endfor</div>
    <div id="band" class="inset stack tight">
      @if(draft.tiers().isEmpty())
        <p class="muted">Once the rule and its threshold are filled in, this says when the check passes, warns and fails.</p>
      @else
        <div class="band" aria-hidden="true">
          @for(Tier tier : draft.tiers())<span class="${tier.outcome().word()}">@template.ui.icon(Badge.of(tier.outcome()).icon())${Badge.of(tier.outcome()).label()}</span>@endfor
        </div>
        @template.check.tiers(draft.tiers())
        @for(String note : draft.notes())<p class="help">${note}</p>@endfor
        @if(draft.onlyWarns())<p class="help">The severity below is Warn, so a failure is reported as a warning.</p>@endif
      @endif
    </div>
  </div>
</section>
