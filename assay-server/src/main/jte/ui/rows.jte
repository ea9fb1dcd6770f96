@import dev.assay.data.Row
@import dev.assay.server.pages.view.RowTable
@param RowTable table
@param String label
<div class="scrolls" tabindex="0" role="group" aria-label="${label}">
  <table class="cells">
    <thead><tr>@for(String field : table.fields())<th scope="col" class="${table.isNumeric(field) ? "number" : null}">${field}</th>@endfor</tr></thead>
    <tbody>
      @for(Row row : table.rows())
        <tr>
          @for(String field : table.fields())
            @if(row.get(field).isMissing())
              <td class="muted"><em>missing</em></td>
            @else
              <td class="${row.get(field).asNumber().isPresent() ? "number" : null}" title="${row.get(field).text()}">${row.get(field).text()}</td>
            @endif
          @endfor
        </tr>
      @endfor
    </tbody>
  </table>
</div>
