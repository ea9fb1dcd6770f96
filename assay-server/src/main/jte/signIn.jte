@import dev.assay.server.pages.SignInPage
@import dev.assay.server.pages.view.Frame
@import dev.assay.server.pages.view.Icon
@param Frame frame
@param SignInPage.View view
@template.layout.document(title = "Sign in", content = @`
<main class="stack alone">
  <div class="brand"><img src="/static/logo.svg" alt="" width="28" height="28">Assay</div>
  <form class="panel padded stack" method="post" action="/sign-in">
    <h1>Sign in</h1>
    @if(view.spentLink())
      @template.ui.notice("warn", Icon.WARN, content = @`That link has been used or has expired. Ask for a new one, or paste a token.`)
    @endif
    <input type="hidden" name="next" value="${view.next()}">
    <div class="control">
      <label for="token">Token</label>
      <input id="token" name="token" type="password" autocomplete="current-password" required autofocus aria-describedby="token-notes" aria-invalid="${view.refused() ? "true" : null}">
      <div id="token-notes">@if(view.refused())<p class="fault">@template.ui.icon(Icon.FAIL)That token is unknown or revoked.</p>@endif</div>
    </div>
    <button class="button primary">Sign in</button>
  </form>
  <p class="help">No token? An admin can make you a sign-in link on the Tokens page, or with <code>assay token create NAME --role editor --link</code>.</p>
</main>
`)
