@import dev.assay.server.access.Access
@import dev.assay.server.pages.view.Frame
@param Frame frame
<input type="hidden" name="${Access.CSRF_FIELD}" value="${frame.csrfToken()}">
