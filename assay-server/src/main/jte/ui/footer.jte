@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Pager
@import dev.assay.store.Page
@param Frame frame
@param Page<?> page
!{Pager pager = Pager.of(frame.address(), page);}
@if(pager.isNeeded())<footer>@template.ui.pager(pager)</footer>@endif
