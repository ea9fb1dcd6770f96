@import dev.assay.server.pages.form.Draft
@import dev.assay.server.pages.view.Link
@import dev.assay.server.pages.form.CheckFormPage
@import dev.assay.server.pages.view.Control
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import dev.assay.text.Numbers
@param Frame frame
@param CheckFormPage.View view
!{Draft draft = view.draft();}
!{Link preview = view.address().under("preview");}
<form id="check-form" class="split wide-side" method="post" action="${view.address().href()}" autocomplete="off" aria-label="Check" data-live
      hx-post="${preview.href()}" hx-trigger="input delay:200ms" hx-sync="this:queue all">
  <div class="stack">
    <section id="rule" class="panel">
      <header><h2>What to check</h2></header>
      <div class="padded stack">
        @template.ui.control(draft.rule().rule())
        @if(!view.fieldTrouble().isEmpty())<div id="field-trouble">@template.ui.notice("warn", Icon.WARN, content = @`The dataset's fields could not be read. ${view.fieldTrouble()}`)</div>@endif
        <div id="rule-keys" class="controls">@for(Control control : draft.rule().controls())@template.ui.control(control)@endfor</div>
        <div id="scope" class="controls">@for(Control control : draft.scope())@template.ui.control(control)@endfor</div>
      </div>
    </section>
    @if(draft.threshold() != null)@template.form.threshold(draft)@endif
    @if(draft.hasImpact())@template.form.impact(draft, preview)@endif
    <section id="details" class="panel">
      <header><h2>Name and ownership</h2></header>
      <div class="padded">@template.ui.controls(draft.details())</div>
    </section>
    <details id="costs" class="panel" open="${draft.costs().stream().anyMatch(control -> !control.faults().isEmpty())}">
      <summary class="padded titled"><span class="turns">@template.ui.icon(Icon.RIGHT)</span><h2>More</h2><span class="muted">Points, kept rows and time limit</span></summary>
      <div class="padded">@template.ui.controls(draft.costs())</div>
    </details>
  </div>
  <div class="stack sticky">
    <section class="panel">
      <header><h2>In plain words</h2></header>
      <div id="plain-words" class="padded stack tight" aria-live="polite">
        @for(String sentence : view.sentences())<p class="prose">${sentence}</p>@endfor
        @if(!view.faults().unfilled().isEmpty())<p class="muted">Still to fill in: ${String.join(", ", view.faults().unfilled())}.</p>@endif
        @if(!view.faults().byName().isEmpty())<p class="fault">@template.ui.icon(Icon.FAIL)${Numbers.count(view.faults().byName().size(), "field")} to correct before saving.</p>@endif
        @template.ui.faults(view.faults().others())
      </div>
      <footer class="row">
        <button id="try" class="button" type="button" hx-post="${view.address().under("try").href()}" hx-target="#trial" hx-sync="this:drop" hx-indicator="#trying" title="Run it on the data now, and save nothing">@template.ui.icon(Icon.PLAY)Try it</button>
        <button class="button push" name="then" value="stay">Save</button>
        <button class="button primary" name="then" value="scan">Save and scan</button>
      </footer>
    </section>
    <progress id="trying" class="working" aria-label="Trying the check" data-kept></progress>
    <div id="trial" aria-live="polite" data-kept></div>
  </div>
  @template.ui.csrf(frame)
  @template.ui.hidden(view.carried())
  <div id="field-reader" hidden data-kept hx-post="${preview.with("fields", "read").href()}" hx-trigger="load" hx-target="#check-form" hx-sync="closest form:queue all"></div>
</form>
