@import dev.assay.server.pages.ProblemPage
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@param Frame frame
@param ProblemPage.View view
<div class="notice fail">
  @template.ui.icon(Icon.FAIL)
  <div class="prose">${view.detail()}</div>
  <button class="button quiet small" type="button" data-dismiss aria-label="Dismiss">@template.ui.icon(Icon.CLOSE)</button>
</div>
