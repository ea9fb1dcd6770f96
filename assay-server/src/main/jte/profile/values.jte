@import dev.assay.profile.FieldProfile
@import dev.assay.profile.Profile
@import dev.assay.profile.ProfileWords
@import dev.assay.text.Numbers
@import java.util.List
@param Profile profile
@param String title
@param String mark
@param List<FieldProfile.Frequency> values
@if(!values.isEmpty())
  <div class="stack tight">
    <h2 class="minor">${title}@if(!mark.isEmpty()) <span class="tag">estimated</span>@endif</h2>
    <table class="dense values" aria-label="${title}">
      <tbody>
        @for(FieldProfile.Frequency frequency : values)
          <tr>
            <th scope="row" title="${ProfileWords.value(frequency.value())}">${ProfileWords.value(frequency.value())}</th>
            <td class="number slim">${mark}${Numbers.count(frequency.count())}</td>
            <td class="number slim muted">${Numbers.percent(profile.percent(frequency.count()))}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
@endif
