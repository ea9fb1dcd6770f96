@import dev.assay.result.ImpactValue
@import java.util.List
@param List<ImpactValue> metrics
<dl class="facts numbers">
  @for(ImpactValue metric : metrics)
    <dt>${metric.name()}</dt>
    <dd>
      <strong>${metric.display()}</strong>
      @if(metric.note() != null)<div class="small fail toned">${metric.note()}</div>@endif
      @if(metric.error() != null)<div class="small muted">${metric.error()}</div>@endif
    </dd>
  @endfor
</dl>
