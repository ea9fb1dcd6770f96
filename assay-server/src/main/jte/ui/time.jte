@import dev.assay.server.pages.view.Frame
@import java.time.Instant
@param Frame frame
@param Instant at
<time class="nowrap" datetime="${at.toString()}" title="${frame.times().exact(at)}">${frame.times().relative(at)}</time>
