@import dev.assay.server.pages.view.Badge
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Link
@import dev.assay.server.pages.view.Words
@import dev.assay.store.Delivery
@import java.util.List
@param Frame frame
@param List<Delivery> deliveries
<div class="scrolls">
  <table>
    <thead><tr><th scope="col">Flow</th><th scope="col">State</th><th scope="col" class="wide">Action</th><th scope="col">Scan</th><th scope="col" class="number wide">Tries</th><th scope="col" class="number wide">When</th></tr></thead>
    <tbody>
      @for(Delivery delivery : deliveries)
        <tr>
          <th scope="row"><span class="name">${delivery.flow()}</span>@if(delivery.error() != null)<div class="small muted prose">${delivery.error()}</div>@endif</th>
          <td>@template.ui.badge(Badge.of(delivery.state()))</td>
          <td class="wide">${Words.label(delivery.kind())}</td>
          <td class="nowrap"><a class="link" href="${Link.scan(delivery.scanId()).href()}">Scan ${delivery.scanId()}</a></td>
          <td class="number wide">${delivery.attempts()}</td>
          <td class="number muted wide">@if(delivery.state() == Delivery.State.PENDING)next try @endif@template.ui.time(frame, delivery.dueAt())</td>
        </tr>
      @endfor
    </tbody>
  </table>
</div>
