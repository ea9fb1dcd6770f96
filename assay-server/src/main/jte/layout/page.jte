@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import gg.jte.Content
@param Frame frame
@param String title
@param String place
@param Content content
@template.layout.document(title = title, content = @`
<a class="skip button" href="#main">Skip to the page</a>
<div class="frame">
  <nav class="side" aria-label="Main">
    <a class="brand" href="/"><img src="/static/logo.svg" alt="" width="22" height="22"><span>Assay</span></a>
    <a class="place" href="/" aria-current="${Frame.current(place.equals("items"))}">@template.ui.icon(Icon.OVERVIEW)Overview</a>
    <a class="place" href="/anomalies" aria-current="${Frame.current(place.equals("anomalies"))}">@template.ui.icon(Icon.WARN)Anomalies</a>
    <a class="place" href="/scans" aria-current="${Frame.current(place.equals("scans"))}">@template.ui.icon(Icon.PULSE)Scans</a>
    @if(frame.isAdmin())
      <a class="place" href="/tokens" aria-current="${Frame.current(place.equals("tokens"))}">@template.ui.icon(Icon.KEY)Tokens</a>
    @endif
    <a class="place last" href="/api/docs">@template.ui.icon(Icon.CODE)API</a>
  </nav>
  @template.layout.top(frame)
  <main id="main" class="stack" tabindex="-1">
    @if(!frame.projectFault().isEmpty())
      @template.ui.notice("warn", Icon.WARN, content = @`<strong>The project file has a fault, so its last good version is in use.</strong><div class="prose">${frame.projectFault()}</div>`)
    @endif
    @if(!frame.notice().isEmpty())
      <div id="done" class="toast passing" role="status">@template.ui.notice("pass", Icon.PASS, content = @`${frame.notice()}`)</div>
    @endif
    ${content}
  </main>
</div>
<dialog id="dialog" aria-labelledby="dialog-title"></dialog>
<div id="toast" class="toast" role="alert" popover="manual"></div>
<div id="offline" class="toast" role="alert" popover="manual">@template.ui.notice("fail", Icon.FAIL, content = @`The server does not answer. What you typed is still here; try again in a moment.`)</div>
`)
