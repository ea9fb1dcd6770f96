@import dev.assay.result.CheckResult
@import dev.assay.server.pages.form.Trial
@import dev.assay.server.pages.view.Badge
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import dev.assay.server.pages.view.RowTable
@import dev.assay.server.service.DryRuns
@import dev.assay.text.Numbers
@param Frame frame
@param Trial view
<section class="panel divided">
  <div class="padded stack tight">
    <div class="row"><h2>On the data now</h2><span class="muted small push">Nothing was saved</span></div>
    <div data-outdated hidden>@template.ui.notice("plain", Icon.INFO, content = @`The form has changed since. Try it again.`)</div>
    @template.ui.faults(view.faults())
    @for(CheckResult result : view.results())
      <div class="row">@template.ui.badge(Badge.of(result))@if(!result.partition().isWhole())<span class="tag">${result.partition().label()}</span>@endif</div>
      <p class="prose">${result.message()}</p>
      @if(!result.impactMetrics().isEmpty())@template.ui.impactValues(result.impactMetrics())@endif
    @endfor
    @if(view.resultCount() > view.results().size())<p class="muted">These are the worst of ${Numbers.count(view.resultCount(), "partition")}.</p>@endif
  </div>
  @if(!view.results().isEmpty() && !view.results().get(0).rows().isEmpty())
    <details><summary class="padded titled"><span class="turns">@template.ui.icon(Icon.RIGHT)</span>Failing rows</summary>@template.ui.rows(RowTable.kept(view.results().get(0)), "Failing rows")</details>
  @endif
  @if(view.faults().isEmpty())
    <div class="padded stack tight">
      <h2>On past scans</h2>
      @if(view.past().isEmpty())
        <p class="muted">No scan has taken this measurement yet.@if(view.usesHistory()) The check passes until it has a history.@endif</p>
      @else
        <p>${view.tally()}</p>
        @if(!view.origin().isEmpty())<p class="muted small prose">${view.origin()}</p>@endif
        <div class="strip" aria-hidden="true">@for(DryRuns.Replayed past : view.recent())<span class="${past.judgement().outcome().word()}" title="${frame.times().minute(past.measurement().at())}"></span>@endfor</div>
        @for(DryRuns.Replayed past : view.alarms())
          <div class="row">
            @template.ui.badge(Badge.of(past.judgement().outcome()))
            <span>${frame.times().minute(past.measurement().at())} ${past.measurement().series().partition().label()}</span>
            <span class="number brief push">${past.measurement().unit().format(past.measurement().value())}</span>
          </div>
        @endfor
      @endif
    </div>
  @endif
</section>
