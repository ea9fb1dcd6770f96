@import dev.assay.profile.FieldProfile
@import dev.assay.profile.QuickRule
@import dev.assay.server.pages.profile.ProfilePage
@import dev.assay.server.pages.view.Icon
@param ProfilePage.View view
@param FieldProfile field
<details class="menu">
  <summary class="button small">@template.ui.icon(Icon.PLUS)Add rule</summary>
  <div class="options">
    <button type="button" hx-get="${view.quickRule(field, QuickRule.Kind.UNIQUE).href()}" hx-target="#dialog">Unique<span class="muted small">No value occurs twice</span></button>
    @if(!field.frequencies().top().isEmpty())
      <button type="button" hx-get="${view.quickRule(field, QuickRule.Kind.VALID_VALUES).href()}" hx-target="#dialog">Valid Values<span class="muted small">Each value is in a list or a range</span></button>
      <button type="button" hx-get="${view.quickRule(field, QuickRule.Kind.DISTRIBUTION).href()}" hx-target="#dialog">Distribution<span class="muted small">Values keep their share of the rows</span></button>
    @endif
    <a href="${view.head().newCheck().with("fields", field.name()).href()}">Another rule<span class="muted small">Open the check form</span></a>
  </div>
</details>
