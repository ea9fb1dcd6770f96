package dev.assay.server.api;

import dev.assay.access.Role;
import dev.assay.error.InvalidInput;
import dev.assay.json.ProfileJson;
import dev.assay.profile.Profile;
import dev.assay.profile.QuickCheck;
import dev.assay.server.Backend;
import dev.assay.server.access.Caller;
import dev.assay.server.http.JsonBody;
import dev.assay.server.http.Parameters;
import dev.assay.server.http.Replies;
import dev.assay.server.http.Routes;
import dev.assay.server.service.QuickRuleKeys;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;

/** An item's profile, and the quick rules that come from it. */
record ProfileApi(Backend backend) {
    private static final String PATH = ItemApi.PATH + "/{name}";

    void register(Routes routes) {
        routes.get(PATH + "/profile", Role.VIEWER, this::show);
        routes.post(PATH + "/profile", Role.EDITOR, this::take);
        routes.post(PATH + "/quick-rules", Role.EDITOR, this::addQuickRule);
    }

    private void show(Context context) {
        String item = context.pathParam("name");
        Long id = Parameters.only(context, "id").number("id");
        Profile profile = id != null
                ? backend.profiling().stored().get(item, id)
                : backend.profiling()
                        .latest(item)
                        .orElseThrow(() ->
                                InvalidInput.notFound(item + " has no profile yet. A POST to this address takes one."));
        Replies.json(context, ProfileJson.profile(profile));
    }

    private void take(Context context) {
        JsonBody.read(context, List.of(), body -> body);
        Profile profile = backend.profiling().take(context.pathParam("name"));
        Replies.json(context.status(HttpStatus.CREATED), ProfileJson.profile(profile));
    }

    private void addQuickRule(Context context) {
        String item = context.pathParam("name");
        boolean preview = Parameters.only(context, "preview").flag("preview");
        QuickRuleKeys.Wanted wanted = JsonBody.read(context, QuickRuleKeys.ALL, QuickRuleKeys::read);
        List<QuickCheck> checks = backend.profiling().propose(item, wanted.rule(), wanted.edits());
        if (preview) {
            checks.forEach(check -> backend.profiling().body(item, check));
            Replies.whole(context, checks, ProfileJson::quickCheck);
        } else {
            Replies.whole(
                    context.status(HttpStatus.CREATED),
                    backend.profiling().add(item, checks, Caller.of(context).name()),
                    CheckApi::json);
        }
    }
}
