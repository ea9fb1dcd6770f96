@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@param Frame frame
<header class="top">
  <form class="search" role="search" action="/search">
    @template.ui.icon(Icon.SEARCH)
    <input type="search" name="q" aria-label="Search items, fields and checks" placeholder="Search items, fields and checks" autocomplete="off"
           value="${frame.address().path().equals("/search") ? frame.address().query().text("q") : ""}"
           hx-get="/search/suggestions" hx-trigger="input changed delay:150ms" hx-target="#suggestions" hx-sync="this:replace">
    <kbd aria-hidden="true">/</kbd>
    <div id="suggestions" class="suggestions"></div>
  </form>
  <button class="button quiet" type="button" data-theme-switch aria-label="Switch between light and dark" title="Light or dark">@template.ui.icon(Icon.THEME)</button>
  @if(frame.caller() != null)
    <details class="menu leftward">
      <summary class="button quiet" aria-label="Account of ${frame.caller().name()}">@template.ui.icon(Icon.PERSON)<span class="wide">${frame.caller().name()}</span></summary>
      <div class="stack tight">
        <p><span class="name">${frame.caller().name()}</span> <span class="tag">${frame.caller().role().word()}</span></p>
        <form method="post" action="/sign-out">@template.ui.csrf(frame)<button class="button">Sign out</button></form>
      </div>
    </details>
  @endif
</header>
