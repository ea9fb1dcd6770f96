@import dev.assay.profile.Profile
@import dev.assay.server.pages.profile.ProfilePage
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import dev.assay.text.Numbers
@param Frame frame
@param ProfilePage.View view
!{Profile profile = view.profile();}
@template.item.page(frame, view.head(), "Profile", content = @`
<progress id="profiling" class="working" aria-label="Profiling"></progress>
@if(view.comparison() != null)@template.profile.comparison(frame, view.comparison())@endif
<section class="panel" aria-label="Fields">
  <header>
    <span><strong>${Numbers.count(profile.rows(), "row")}</strong> <span class="muted">· ${Numbers.count(profile.fields().size(), "field")} · profiled @template.ui.time(frame, profile.at())</span></span>
    @if(profile.malformed() > 0)<span class="badge warn">@template.ui.icon(Icon.WARN)${Numbers.count(profile.malformed(), "malformed row")} left out</span>@endif
    <span class="push"></span>
    @if(!view.earlier().options().isEmpty())<form class="filters" action="${frame.address().path()}" aria-label="Compare">@template.ui.filter(view.earlier())</form>@endif
    @template.profile.take(frame, view.head(), "Profile again", "")
  </header>
  <div class="divided">
    <div class="field-row muted small" aria-hidden="true">
      <span>Field</span><span>Type</span><span class="number">Missing</span><span class="number wide">Distinct</span><span class="roomy">Values</span><span class="roomy"></span><span class="number wide">Rules</span>
    </div>
    @for(ProfilePage.Entry entry : view.fields().items())@template.profile.field(frame, view, entry)@endfor
  </div>
  @template.ui.footer(frame, view.fields())
</section>
`)
