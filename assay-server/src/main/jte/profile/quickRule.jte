@import dev.assay.server.pages.profile.ValueChoices
@import dev.assay.profile.QuickRule
@import dev.assay.server.pages.profile.QuickRuleDialog
@import dev.assay.server.pages.view.Control
@import dev.assay.server.pages.view.Frame
@param Frame frame
@param QuickRuleDialog.View view
!{ValueChoices choices = view.choices();}
<form id="quick-rule" class="panel" autocomplete="off" data-live hx-post="${view.address().under("save").href()}" hx-sync="this:replace" hx-disabled-elt="find .primary">
  @template.ui.dialogHead(view.title())
  <div class="padded stack" hx-post="${view.address().href()}" hx-trigger="input delay:200ms" hx-target="#quick-rule" hx-sync="closest form:queue last">
    @if(choices.mode() != null && view.kind() == QuickRule.Kind.VALID_VALUES)<div id="mode-choice">@template.ui.choice(choices.mode())</div>@endif
    @if(!choices.offered().isEmpty())@template.profile.offers(view)@endif
    @if(!view.controls().isEmpty())<div id="limits" class="controls">@for(Control control : view.controls())@template.ui.control(control)@endfor</div>@endif
    @if(view.kind() == QuickRule.Kind.DISTRIBUTION)<div id="mode-choice" class="row"><span class="label">Rules to make</span>@template.ui.choice(choices.mode())</div>@endif
    @if(!view.faults().isEmpty())<div id="faults">@template.ui.faults(view.faults())</div>@endif
    @for(QuickRuleDialog.Proposal proposal : view.proposals())
      <div id="${proposal.name().id()}-proposal" class="inset stack tight">
        @template.ui.control(proposal.name())@template.ui.control(proposal.where())
      </div>
    @endfor
    <div id="costs" class="controls compact">@for(Control control : view.costs())@template.ui.control(control)@endfor</div>
    <p id="costs-help" class="help">With Fail, a break can stop a pipeline, and takes the points off the score for each such share of the rows. With Warn it does neither.</p>
  </div>
  <footer class="row">
    @template.ui.csrf(frame)@template.ui.hidden(view.carried())
    <span class="muted small wide">On ${view.profile().item()}. It runs with the next scan.</span>
    <button class="button push" type="button" data-close>Cancel</button><button class="button primary">Save</button>
  </footer>
</form>
