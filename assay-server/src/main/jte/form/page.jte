@import dev.assay.server.pages.form.CheckFormPage
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Link
@param Frame frame
@param CheckFormPage.View view
!{String title = view.edited() == null ? "New check" : "Edit " + view.edited().name();}
@template.layout.page(frame, title, "items", content = @`
<div>
  <nav class="crumbs" aria-label="Breadcrumbs"><a href="/">Overview</a><a href="${Link.item(view.item()).href()}">${view.item()}</a>Check</nav>
  <h1>${title}</h1>
</div>
@template.form.form(frame, view)
`)
