@import dev.assay.server.pages.view.Badge
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Link
@import dev.assay.server.service.Scans
@import dev.assay.store.ScanEntry
@import dev.assay.text.Numbers
@param Frame frame
@param Scans.Status view
!{var progress = view.progress();}
!{String href = Link.scan(view.entry().id()).href();}
<form id="progress-${view.entry().id()}" class="panel padded stack tight" method="post" action="${href}/cancel" data-live hx-get="${href}/progress" hx-params="none" hx-trigger="every 500ms" hx-sync="this:drop">
  <div class="row">
    @template.ui.badge(Badge.of(view.entry()))
    <a class="name" href="${href}">Scan ${view.entry().id()}</a>
    <span class="muted" role="status">
      @if(progress != null && progress.checks() > 0)${progress.item()}: ${Numbers.count(progress.checksDone())} of ${Numbers.count(progress.checks(), "check")} done@elseif(view.entry().state() == ScanEntry.State.QUEUED)Waiting for its turn@elseReading the data@endif
    </span>
    @if(frame.mayEdit())@template.ui.csrf(frame)<button class="button small push">Cancel</button>@endif
  </div>
  @if(progress != null && progress.checksDone() > 0)
    <progress value="${progress.checksDone()}" max="${progress.checks()}" aria-label="Checks done"></progress>
  @else
    <progress aria-label="Checks done"></progress>
  @endif
</form>
