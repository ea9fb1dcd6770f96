@import dev.assay.profile.ProfileWords
@import dev.assay.profile.QuickRule
@import dev.assay.server.pages.profile.QuickRuleDialog
@import dev.assay.server.pages.profile.ValueChoices
@import dev.assay.text.Numbers
@param QuickRuleDialog.View view
!{boolean hasChange = view.kind() == QuickRule.Kind.DISTRIBUTION;}
<div id="offers" class="scrolls low">
  <table class="dense values">
    <thead>
      <tr>
        <th scope="col">${hasChange ? "Values to follow" : "Valid values"}</th>@if(hasChange)<th scope="col" class="slim wide">Among</th>@endif
        <th scope="col" class="number slim">Count</th><th scope="col" class="number slim">Share</th>@if(hasChange)<th scope="col" class="number slim">Change %</th>@endif
      </tr>
    </thead>
    <tbody>
      @for(ValueChoices.Offer offer : view.choices().offered())
        !{String value = ProfileWords.value(offer.frequency().value());}
        <tr>
          <th scope="row"><label class="tick"><input type="checkbox" name="value" value="${offer.index()}" checked="${offer.isTicked()}">${value}</label></th>
          @if(hasChange)<td class="muted wide">${offer.group()}</td>@endif
          <td class="number">${Numbers.count(offer.frequency().count())}</td>
          <td class="number muted">${Numbers.rounded(view.profile().percent(offer.frequency().count()), 3)}%</td>
          @if(hasChange)<td class="number"><input class="short" name="change.${offer.index()}" value="${offer.change()}" inputmode="decimal" aria-label="Change % for ${value}"></td>@endif
        </tr>
      @endfor
    </tbody>
  </table>
</div>
