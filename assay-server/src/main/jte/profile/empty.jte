@import dev.assay.server.pages.profile.ProfilePage
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@param Frame frame
@param ProfilePage.Empty view
@template.item.page(frame, view.head(), "Profile", content = @`
<progress id="profiling" class="working" aria-label="Profiling"></progress>
<div class="panel">
  @template.ui.empty(Icon.FIELD, "No profile yet", advice = @`A profile reads the whole dataset once, and shows what each field holds. Rules can then be made from it in two clicks.@if(!frame.mayEdit()) Ask an editor to take one.@endif`, actions = @`@template.profile.take(frame, view.head(), "Profile now", "primary")`)
</div>
`)
