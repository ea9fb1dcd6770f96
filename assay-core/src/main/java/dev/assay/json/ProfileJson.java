package dev.assay.json;

import dev.assay.data.Word;
import dev.assay.profile.FieldProfile;
import dev.assay.profile.FieldProfile.Bin;
import dev.assay.profile.FieldProfile.Frequency;
import dev.assay.profile.FieldProfile.Spread;
import dev.assay.profile.Profile;
import dev.assay.profile.ProfileComparison;
import dev.assay.profile.QuickCheck;
import java.util.function.Function;

/** The public JSON of a profile. */
public final class ProfileJson {
    private ProfileJson() {}

    public static JsonObject profile(Profile profile) {
        return Json.object()
                .put("profile", profile.id())
                .put("item", profile.item())
                .put("at", profile.at())
                .put("rows", profile.rows())
                .put("malformed", profile.malformed())
                .put("fields", profile.fields(), field -> field(profile, field));
    }

    public static JsonObject field(Profile profile, FieldProfile field) {
        Spread spread = field.spread();
        Function<Frequency, Json> frequency = one -> Json.object()
                .put("value", one.value())
                .put("count", one.count())
                .put("percent", profile.percent(one.count()));
        return Json.object()
                .put("name", field.name())
                .put("type", field.type())
                .put("missing", field.counts().missing())
                .put("empty", field.counts().empty())
                .put("mistyped", field.counts().mistyped())
                .put("distinct", field.counts().distinct())
                .put("min", spread.min())
                .put("max", spread.max())
                .put("mean", spread.mean())
                .put("stddev", spread.stddev())
                .put("quartiles", spread.quartiles().isEmpty() ? null : Json.array(spread.quartiles(), Json::of))
                .put("min_length", spread.shortest())
                .put("max_length", spread.longest())
                .put("histogram", spread.histogram(), ProfileJson::bin)
                .put("shapes", field.frequencies().shapes(), frequency)
                .put("top", field.frequencies().top(), frequency)
                .put("bottom", field.frequencies().bottom(), frequency)
                .put(
                        "estimates",
                        field.estimates().stream().sorted().map(Word::word).toList())
                .put("masked", field.masked())
                .put("note", field.note())
                .put("fields", field.parts(), part -> field(profile, part));
    }

    public static JsonObject comparison(ProfileComparison comparison) {
        Profile before = comparison.before();
        return Json.object()
                .put("profile", before.id())
                .put("item", before.item())
                .put("at", before.at())
                .put("rows", before.rows())
                .put("added_fields", comparison.addedFields())
                .put("removed_fields", comparison.removedFields())
                .put(
                        "changes",
                        comparison.changes(),
                        change -> Json.object()
                                .put("field", change.field())
                                .put("figure", change.figure())
                                .put("before", change.before())
                                .put("after", change.after()))
                .put(
                        "values",
                        comparison.turnover(),
                        turnover -> Json.object()
                                .put("field", turnover.field())
                                .put("added", turnover.added(), Json::of)
                                .put("removed", turnover.removed(), Json::of));
    }

    /** Name and condition first, then the check's keys as a project file has them. */
    public static JsonObject quickCheck(QuickCheck check) {
        JsonObject json = Json.object()
                .put("name", check.name())
                .put("where", check.where())
                .put("rule", check.rule().entries().get(0).key());
        check.fileForm().entries().forEach(entry -> json.put(entry.key(), Json.of(entry.value())));
        return json;
    }

    private static Json bin(Bin bin) {
        return Json.object().put("from", bin.from()).put("to", bin.to()).put("count", bin.count());
    }
}
