@import dev.assay.server.pages.ProblemPage
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@param Frame frame
@param ProblemPage.View view
@template.layout.page(frame, view.title(), "", content = @`
<div class="panel empty">
  @template.ui.icon(icon = view.status() == 404 ? Icon.SEARCH : view.status() == 403 ? Icon.LOCK : Icon.WARN)
  <h1>${view.title()}</h1>
  <p class="prose">${view.detail()}</p>
  <div class="row"><a class="button" href="/">Go to the overview</a></div>
</div>
`)
