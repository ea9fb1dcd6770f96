@import dev.assay.result.ItemResult
@import dev.assay.data.Outcome
@import dev.assay.result.CheckResult
@import dev.assay.server.pages.scan.ScanPage
@import dev.assay.server.pages.view.Badge
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Link
@import dev.assay.server.pages.view.Words
@import dev.assay.text.Numbers
@param Frame frame
@param long scanId
@param ScanPage.Section section
@param boolean isAlone
!{ItemResult item = section.item();}
<section class="panel">
  <header>
    <h2><a href="${Link.item(item.name()).href()}">${item.name()}</a></h2>
    @template.ui.badge(Badge.of(item.outcome()))
    @if(item.rows() != null)<span class="muted small">${Numbers.count(item.rows(), "row")} read</span>@endif
    <span class="push muted">Score</span><strong>${Words.score(item.score())}</strong>
  </header>
  <div class="scrolls">
    <table>
      <thead><tr><th scope="col" class="outcome">Outcome</th><th scope="col">Check</th><th scope="col" class="number wide">Value</th><th scope="col" class="number outcome">Points</th></tr></thead>
      <tbody>
        @for(CheckResult result : section.results().items())
          <tr>
            <td>@template.ui.badge(Badge.of(result))</td>
            <th scope="row">
              <a class="name" href="${Link.check(item.name(), result.check()).href()}">${result.check()}</a>
              @if(!result.partition().isWhole())<span class="tag">${result.partition().label()}</span>@endif
              @if(result.outcome() != Outcome.PASS)<div class="clamp muted small" title="${result.message()}">${result.message()}</div>@endif
            </th>
            <td class="number wide"><span class="brief" title="${Words.value(result)}">${Words.value(result)}</span></td>
            <td class="number">@if(result.deduction().signum() == 0)<span class="muted">0</span>@else<strong class="fail toned">−${Words.points(result.deduction())}</strong>@endif</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
  @if(isAlone)
    @template.ui.footer(frame, section.results())
  @elseif(section.results().total() > section.results().size())
    <footer><a class="link" href="${Link.scan(scanId).with("item", item.name()).href()}">All ${Numbers.count(section.results().total())} results of ${item.name()}</a></footer>
  @endif
</section>
