@import dev.assay.profile.Profile
@import dev.assay.data.FieldType
@import dev.assay.profile.FieldProfile
@import dev.assay.profile.ProfileWords
@import dev.assay.server.pages.item.Line
@import dev.assay.server.pages.profile.Histogram
@import dev.assay.server.pages.profile.ProfilePage
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import java.util.Map
@param Frame frame
@param ProfilePage.View view
@param ProfilePage.Entry entry
!{Profile profile = view.profile();}
!{FieldProfile field = entry.field();}
!{Histogram histogram = Histogram.of(field);}
<details open="${entry.isOpen()}" data-field="${field.name()}">
  <summary class="field-row" autofocus="${entry.isOpen()}">
    <span class="name" title="${field.name()}"><span class="turns">@template.ui.icon(Icon.RIGHT)</span> ${field.name()}</span>
    <span><span class="tag">${field.type().word()}</span></span>
    <span class="number ${field.counts().missing() == 0 ? "muted" : ""}">${ProfileWords.share(profile, field.counts().missing())}<span class="unseen"> missing</span></span>
    <span class="number wide">${ProfileWords.distinct(field)}<span class="unseen"> distinct</span></span>
    <span class="muted roomy">${ProfileWords.gist(profile, field)}</span>
    <span class="roomy">@if(histogram.bars().size() > 1 && field.type() != FieldType.TEXT)@template.profile.bars(histogram, "tiny")@endif</span>
    <span class="number wide ${entry.rules().isEmpty() ? "muted" : ""}">${entry.rules().size()}<span class="unseen"> rules</span></span>
  </summary>
  <div class="padded stack opened">
    @if(field.masked())@template.ui.notice("plain", Icon.LOCK, content = @`This field is masked, so only its counts are shown.`)@endif
    @if(field.note() != null)@template.ui.notice("warn", Icon.WARN, content = @`${field.note()}`)@endif
    <div class="field-body">
      <div class="stack tight">
        <h2 class="minor">Statistics</h2>
        <dl class="facts numbers">@for(Map.Entry<String, String> figure : ProfileWords.figures(profile, field).entrySet())<dt>${figure.getKey()}</dt><dd class="clamp" title="${figure.getValue()}">${figure.getValue()}</dd>@endfor</dl>
      </div>
      @if(!histogram.bars().isEmpty())
        <div class="stack tight">
          <h2 class="minor">${histogram.title()}</h2>
          @template.profile.bars(histogram, "")
          <div class="row small muted"><span>${histogram.from()}</span><span class="push">${histogram.to()}</span></div>
          @template.profile.values(profile, "Shapes", ProfileWords.mark(field, FieldProfile.Figure.SHAPES), field.frequencies().shapes())
        </div>
      @endif
      @template.profile.values(profile, "Top values", ProfileWords.mark(field, FieldProfile.Figure.TOP), field.frequencies().top())
      @template.profile.values(profile, "Bottom values", ProfileWords.mark(field, FieldProfile.Figure.BOTTOM), field.frequencies().bottom())
    </div>
    <div class="row"><h2 class="minor">Rules</h2>@if(frame.mayEdit())@template.profile.addRule(view, field)@endif</div>
    <ul class="stack tight">
      @for(Line line : entry.rules())
        <li class="row">@template.ui.badge(line.badge())<a class="name" href="${line.href()}">${line.name()}</a><span class="muted prose">${line.check().rule().sentence()}</span></li>
      @else
        <li class="muted">No check looks at this field yet.</li>
      @endfor
    </ul>
  </div>
</details>
