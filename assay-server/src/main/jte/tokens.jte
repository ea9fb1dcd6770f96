@import dev.assay.access.Token
@import dev.assay.server.access.Tokens
@import dev.assay.server.pages.TokensPage
@import dev.assay.server.pages.view.Control
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@import dev.assay.server.pages.view.Words
@param Frame frame
@param TokensPage.View view
@template.layout.page(frame, "Tokens", "tokens", content = @`
<div><h1>Tokens</h1><p class="muted">Who may use this server.</p></div>
@if(view.secret() != null)
  @template.ui.notice("info", Icon.KEY, content = @`
    <div class="control">
      <label for="secret">${view.secret().isLink() ? "Sign-in link" : "Token"} for ${view.secret().holder()}</label>
      <input id="secret" class="mono" value="${view.secret().text()}" readonly data-select>
      <p>Copy it now: it is shown only this once.@if(view.secret().isLink()) It signs in once, within ${Tokens.LINK_LIFE.toHours()} hours.@endif</p>
    </div>
  `)
@endif
<div class="split">
  <section class="panel" aria-label="Tokens">
    <div class="scrolls">
      <table>
        <thead><tr><th scope="col">Name</th><th scope="col">Role</th><th scope="col" class="wide">Created</th><th scope="col"><span class="unseen">Actions</span></th></tr></thead>
        <tbody>
          @for(Token token : view.tokens().items())
            <tr>
              <th scope="row"><span class="name">${token.name()}</span></th>
              <td>${Words.label(token.role().word())}</td>
              <td class="muted wide">@template.ui.time(frame, token.createdAt())</td>
              <td class="number">
                @if(token.revokedAt() != null)
                  <span class="muted">Revoked @template.ui.time(frame, token.revokedAt())</span>
                @else
                  <form method="post" action="/tokens">
                    @template.ui.csrf(frame)<input type="hidden" name="name" value="${token.name()}">
                    <button class="button small" name="kind" value="link" aria-label="New link for ${token.name()}">New link</button>
                    <button class="button small danger" formaction="/tokens/revoke" aria-label="Revoke ${token.name()}" data-confirm="Revoke ${token.name()}? Whoever uses it is signed out at once.">Revoke</button>
                  </form>
                @endif
              </td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
    @template.ui.footer(frame, view.tokens())
  </section>
  <form class="panel" method="post" action="/tokens">
    <header><h2>Give access</h2></header>
    <div class="padded stack">
      @template.ui.csrf(frame)
      @for(Control control : view.controls())@template.ui.control(control)@endfor
      <div class="row">
        <button class="button primary" name="kind" value="link">Create sign-in link</button>
        <button class="button" name="kind" value="token">Create token</button>
      </div>
    </div>
  </form>
</div>
`)
