@import dev.assay.server.pages.item.Line
@import dev.assay.server.pages.item.StatusPage
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import dev.assay.server.pages.view.Link
@import dev.assay.server.pages.view.Words
@import java.util.List
@param Frame frame
@param List<StatusPage.Entry> entries
<div class="scrolls">
  <table id="latest">
    <thead>
      <tr>
        <th scope="col" class="slim">Outcome</th><th scope="col">Check</th><th scope="col" class="number">Value</th><th scope="col" class="slim wide">Trend</th><th scope="col" class="number roomy">Scanned</th>
        @if(frame.mayEdit())<th scope="col" class="slim wide"><span class="unseen">Edit</span></th>@endif
      </tr>
    </thead>
    <tbody>
      @for(StatusPage.Entry entry : entries)
        !{Line line = entry.line();}
        <tr>
          <td>@template.ui.badge(line.badge())</td>
          <th scope="row">@template.item.lineName(line)<div class="clamp muted small" title="${line.summary()}">${line.summary()}</div></th>
          <td class="number"><span class="brief">${line.latest() == null ? Words.NONE : Words.value(line.latest().result())}</span></td>
          <td class="wide">@template.ui.spark(entry.trend())</td>
          <td class="number muted roomy">@if(line.latest() != null)@template.ui.time(frame, line.latest().at())@endif</td>
          @if(frame.mayEdit())
            <td class="wide">
              @if(line.check() != null)
                <a class="button quiet small" href="${Link.check(line.item(), line.name()).with("then", "edit").href()}" aria-label="Edit ${line.name()}" title="${line.check().location() == null ? "Edit" : "Defined in the project file"}">@template.ui.icon(icon = line.check().location() == null ? Icon.EDIT : Icon.LOCK)</a>
              @endif
            </td>
          @endif
        </tr>
      @endfor
    </tbody>
  </table>
</div>
