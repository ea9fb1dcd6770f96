@import dev.assay.project.Checks
@import dev.assay.rule.Rules
@import dev.assay.document.Documents
@import dev.assay.project.Check
@import dev.assay.server.pages.check.CheckPage
@import dev.assay.server.pages.view.Badge
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import dev.assay.server.pages.view.Link
@import dev.assay.server.pages.view.RowTable
@import dev.assay.server.pages.view.Words
@import dev.assay.store.StoredCheck
@param Frame frame
@param CheckPage.View view
!{StoredCheck stored = view.stored();}
!{Link link = Link.check(stored.id());}
!{var latest = view.line().latest();}
@template.layout.page(frame, stored.name(), "items", content = @`
<div class="heading">
  <div>
    <nav class="crumbs" aria-label="Breadcrumbs"><a href="/">Overview</a><a href="${Link.item(stored.item()).href()}">${stored.item()}</a>Check</nav>
    <div class="row"><h1>${stored.name()}</h1>@template.ui.badge(badge = stored.status() == Check.Status.ARCHIVED ? Badge.plain("Archived") : view.line().badge())</div>
  </div>
  @if(frame.mayEdit())
    <form class="row" method="post" action="${link.under("status").href()}" aria-label="Check">
      @template.ui.csrf(frame)
      @if(view.isEditable() && stored.status() != Check.Status.ACTIVE)<button class="button" name="status" value="active">Activate</button>@endif
      @if(view.isEditable() && stored.status() != Check.Status.ARCHIVED)<button class="button" name="status" value="archived">Archive</button>@endif
      @if(Rules.find(stored.rule()).filter(rule -> !rule.isFileOnly()).isPresent())
        <a class="button" href="${Link.item(stored.item()).under("new-check").with("like", Long.toString(stored.id())).href()}">Duplicate</a>
      @endif
      @if(view.isEditable())<a class="button primary" href="${link.under("edit").href()}">@template.ui.icon(Icon.EDIT)Edit</a>@endif
    </form>
  @endif
</div>
<div class="split wide-side">
  <div class="stack">
    @if(latest != null)
      <section class="panel">
        <header>
          <h2>Latest result</h2><a class="muted small" href="${Link.scan(latest.scanId()).with("item", stored.item()).href()}">scan ${latest.scanId()}, @template.ui.time(frame, latest.at())</a>
          <span class="push"></span>@template.item.partitions(view.partitions(), frame.address())@template.ui.impactMetrics(latest.result().impactMetrics())
        </header>
        <div class="padded stack tight">
          <p class="prose">${latest.result().message()}</p>
          @if(view.line().needsAttention())
            <form class="row" method="post" action="${link.under("accept").href()}" aria-label="Result">
              @template.ui.csrf(frame)<input type="hidden" name="partition" value="${view.line().partition().label()}">
              <a class="button" href="${Link.anomalies(stored.item()).with("check", stored.name()).href()}">Open anomalies</a>
              @if(frame.mayEdit() && view.isAcceptable())<button class="button">Accept as the new normal</button>@endif
            </form>
          @endif
        </div>
        @if(!latest.result().rows().isEmpty())@template.ui.rows(RowTable.kept(latest.result()), "Kept rows")@endif
      </section>
    @endif
    @template.check.history(frame, view)
  </div>
  <div class="stack">
    <section class="panel divided">
      <div class="padded stack tight">
        <h2>What it checks</h2>
        @if(view.check() != null && view.check().labels().description() != null)<p class="prose">${view.check().labels().description()}</p>@endif
        @for(String sentence : view.sentences())<p class="prose">${sentence}</p>@endfor
        @if(!view.tiers().isEmpty())@template.check.tiers(view.tiers())@endif
      </div>
      <div class="padded stack tight">
        <pre tabindex="0" role="group" aria-label="The check as YAML">${view.yaml()}</pre>
        @if(!view.isEditable())
          <p class="help">@template.ui.icon(Icon.LOCK) ${view.source().isEmpty() ? "It has left the project file. Put it back there to run it again." : "The project file owns this check. Change it at " + view.source() + "."}</p>
        @endif
      </div>
    </section>
    <section class="panel padded stack tight">
      <h2>Trail</h2>
      <ol class="trail">
        @for(StoredCheck.Edit edit : view.trail())
          <li><details><summary>${Words.label(edit.action().word())} by <strong>${edit.actor()}</strong> <span class="muted small">@template.ui.time(frame, edit.at())</span></summary><pre tabindex="0" role="group" aria-label="The check after this step">${Documents.toYaml(Checks.toFileForm(edit.definition())).strip()}</pre></details></li>
        @endfor
      </ol>
    </section>
  </div>
</div>
`)
