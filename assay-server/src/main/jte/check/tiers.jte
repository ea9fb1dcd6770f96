@import dev.assay.server.pages.view.Badge
@import dev.assay.threshold.Tier
@import java.util.List
@param List<Tier> tiers
<ul class="tiers stack tight">
  @for(Tier tier : tiers)<li class="${tier.outcome().word()}">@template.ui.icon(Badge.of(tier.outcome()).icon())${tier.sentence()}</li>@endfor
</ul>
