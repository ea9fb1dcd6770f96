@import dev.assay.server.pages.profile.Histogram
@param Histogram histogram
@param String look
<svg class="bars ${look}" viewBox="0 0 ${Math.max(8, histogram.bars().size()) * 10} 100" preserveAspectRatio="none" role="img" aria-label="${histogram.title()} from ${histogram.from()} to ${histogram.to()}">
  @for(Histogram.Bar bar : histogram.bars())<rect x="${bar.left() + 1}" y="${100 - bar.height()}" width="8" height="${bar.height()}"><title>${bar.hover()}</title></rect>@endfor
</svg>
