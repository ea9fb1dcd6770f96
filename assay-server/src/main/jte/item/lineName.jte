@import dev.assay.server.pages.item.Line
@param Line line
<a class="name" href="${line.href()}">${line.name()}</a>
@if(!line.partition().isWhole())<span class="tag info">${line.partition().label()}</span>@endif
@template.ui.tags(line.tags())
