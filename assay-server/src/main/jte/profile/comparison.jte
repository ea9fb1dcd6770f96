@import dev.assay.profile.ProfileComparison
@import dev.assay.profile.ProfileWords
@import dev.assay.server.pages.view.Frame
@import dev.assay.text.Numbers
@param Frame frame
@param ProfileComparison comparison
<section class="panel">
  <header><h2>Since ${frame.times().minute(comparison.before().at())}</h2><a class="button quiet small push" href="${frame.address().with("since", "").href()}">Close</a></header>
  <div class="padded stack tight">
    <p>Rows: ${Numbers.count(comparison.before().rows())} then, ${Numbers.count(comparison.after().rows())} now.@if(comparison.changes().isEmpty()) No figure of a field has changed.@endif</p>
    @for(String sentence : ProfileWords.turnover(comparison))<p class="prose">${sentence}</p>@endfor
  </div>
  @if(!comparison.changes().isEmpty())
    <div class="scrolls tall" tabindex="0" role="group" aria-label="Changed figures">
      <table>
        <thead><tr><th scope="col">Field</th><th scope="col">Figure</th><th scope="col" class="number">Then</th><th scope="col" class="number">Now</th></tr></thead>
        <tbody>
          @for(ProfileComparison.Change change : comparison.changes())
            !{var words = ProfileWords.change(change);}
            <tr><th scope="row"><span class="name">${change.field()}</span></th><td>${words.get(0)}</td><td class="number muted">${words.get(1)}</td><td class="number">${words.get(2)}</td></tr>
          @endfor
        </tbody>
      </table>
    </div>
  @endif
</section>
