@import dev.assay.server.pages.item.ShownChecks
@import dev.assay.server.pages.view.Icon
@import dev.assay.server.pages.view.Link
@import java.util.List
@param ShownChecks shown
@param Link here
<details id="picker" class="menu">
  <summary class="button">${shown.label()}@template.ui.icon(Icon.DOWN)</summary>
  <div>
    <form class="stack tight" action="${here.path()}" aria-label="Checks to show">
      <input type="hidden" name="pick" value="1">
      @template.ui.carried(here, List.of("view", "partition"))
      <div class="ticks">
        @for(String name : shown.names())
          <label class="tick"><input class="pick" type="checkbox" name="show" value="${ShownChecks.digest(name)}" checked="${shown.shows(name)}">${name}</label>
        @endfor
      </div>
      <div class="row">
        <button class="button quiet small" type="button" data-tick="all">All</button>
        <button class="button quiet small" type="button" data-tick="none">None</button>
        <button class="button primary small push">Show these</button>
      </div>
    </form>
  </div>
</details>
