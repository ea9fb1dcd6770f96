@import dev.assay.result.ImpactValue
@import java.util.List
@param List<ImpactValue> metrics
<dl class="facts numbers">
  @for(ImpactValue metric : metrics)
    <dt>${metric.name()}</dt>
    <dd><strong>${metric.display()}</strong></dd>
    @if(metric.note() != null)<dd class="remark small fail toned">${metric.note()}</dd>@endif
    @if(metric.error() != null)<dd class="remark small muted">${metric.error()}</dd>@endif
  @endfor
</dl>
