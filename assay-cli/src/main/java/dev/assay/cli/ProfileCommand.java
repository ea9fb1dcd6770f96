package dev.assay.cli;

import dev.assay.cli.report.ProfilePage;
import dev.assay.cli.report.ProfileReport;
import dev.assay.cli.report.ScanSummary;
import dev.assay.cli.terminal.TextTable;
import dev.assay.engine.FileOptions;
import dev.assay.engine.Origin;
import dev.assay.error.InvalidInput;
import dev.assay.json.Json;
import dev.assay.json.JsonObject;
import dev.assay.json.ProfileJson;
import dev.assay.profile.FieldProfile;
import dev.assay.profile.Profile;
import dev.assay.profile.ProfileComparison;
import dev.assay.profile.Profiles;
import dev.assay.project.Item;
import dev.assay.project.Project;
import dev.assay.store.ProfileLog;
import dev.assay.text.Nearest;
import dev.assay.text.Numbers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "profile",
        description = "Show what a dataset or a file holds, field by field. A file needs no project.",
        footer = {
            "  assay profile orders.csv",
            "  assay profile orders -o orders.html",
            "  assay profile orders --field amount",
            "  assay profile orders --compare",
            "  assay profile today.csv --compare yesterday.csv"
        })
final class ProfileCommand extends BaseCommand {
    private static final String PREVIOUS = "previous";

    @Parameters(paramLabel = "ITEM|FILE", description = "A dataset of the project, or a file, glob or folder.")
    private String target;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            order = 1,
            description = "Also write the profile: .html for a page with charts, or .json.")
    private @Nullable Path output;

    @Option(
            names = "--field",
            paramLabel = "NAME",
            order = 2,
            description = "Show only this field, with all its figures. Repeatable.")
    private List<String> fields = new ArrayList<>();

    @Option(
            names = "--compare",
            arity = "0..1",
            fallbackValue = PREVIOUS,
            paramLabel = "ID|FILE",
            order = 3,
            description = "Show what changed since the previous stored profile, or since this one.")
    private @Nullable String compare;

    @Option(names = "--list", order = 4, description = "List the dataset's stored profiles.")
    private boolean list;

    @Option(
            names = "--id",
            paramLabel = "ID",
            order = 5,
            description = "Show this stored profile instead of reading the data.")
    private @Nullable Long id;

    @Option(names = "--no-record", order = 6, description = "Do not store the profile.")
    private boolean noRecord;

    @Override
    protected int run() {
        boolean item = isItem();
        if (!item && (list || id != null || PREVIOUS.equals(compare))) {
            throw new InvalidInput("Only the profiles of a project's datasets are stored, and " + target
                    + " is a file. Compare it with another: --compare FILE.");
        }
        if (list) {
            return list();
        }
        OutputFile file = output == null ? null : vetted(new OutputFile(context(), output), item);
        Profile before = compare == null ? null : earlier(compare, item);
        Profile profile = narrowed(item ? ofItem() : ofFile(target), true);
        ProfileComparison comparison = before == null ? null : new ProfileComparison(narrowed(before, false), profile);

        JsonObject json = ProfileJson.profile(profile)
                .put("compared_with", comparison == null ? null : ProfileJson.comparison(comparison));
        print(() -> json, terminal -> new ProfileReport(profile, terminal).print(!fields.isEmpty(), comparison));
        if (file != null) {
            file.write(
                    file.type().equals("json") ? json.indented() + "\n" : new ProfilePage(profile, comparison).text());
        }
        return ExitCode.OK;
    }

    /** A dataset's name wins over a file or folder of the same name, so that its mask holds. */
    private boolean isItem() {
        boolean looksLikeFiles =
                target.contains("*") || Files.exists(context().folder().resolve(target));
        if (!Files.exists(projectPath())) {
            if (!looksLikeFiles) {
                throw new InvalidInput("There is no file " + target + ", and no project "
                        + context().label(projectPath()) + " to name a dataset so.");
            }
            return false;
        }
        if (target.contains(".") && Files.isRegularFile(context().folder().resolve(target))) {
            return false;
        }
        Project project = workspace().projectFile();
        if (!looksLikeFiles && project.find(target).isEmpty()) {
            throw new InvalidInput("There is no file or dataset '" + target + "'."
                    + Nearest.hint(
                            target, project.items().stream().map(Item::name).toList()));
        }
        return project.find(target).isPresent();
    }

    private OutputFile vetted(OutputFile file, boolean item) {
        file.requireType("-o", List.of("html", "json")).requireWritable();
        return item
                ? file.requireApartFrom(workspace())
                : file.requireApartFrom(Stream.of(target, compare)
                        .filter(Objects::nonNull)
                        .map(context().folder()::resolve)
                        .toList());
    }

    private Profile ofItem() {
        Profiles profiles = new Profiles(workspace());
        if (id != null) {
            return profiles.get(target, id);
        }
        return Profiling.watch(
                context(), control -> noRecord ? profiles.measure(target, control) : profiles.take(target, control));
    }

    private Profile ofFile(String path) {
        Origin.FileSet files = new Origin.FileSet(context().folder(), path, false, FileOptions.DEFAULTS);
        return Profiling.watch(
                context(), control -> Profiles.ofFiles(files, context().clock().instant(), control));
    }

    private Profile earlier(String which, boolean item) {
        if (!item) {
            return ofFile(which);
        }
        Profiles profiles = new Profiles(workspace());
        if (which.matches("[0-9]{1,18}")) {
            return profiles.get(target, Long.parseLong(which));
        }
        if (!which.equals(PREVIOUS)) {
            throw new InvalidInput("--compare takes the number of a stored profile. See them with 'assay profile "
                    + target + " --list'.");
        }
        return profiles.list(target).stream()
                .filter(entry -> id == null || entry.id() < id)
                .findFirst()
                .map(entry -> profiles.get(target, entry.id()))
                .orElseThrow(() -> new InvalidInput(target
                        + " has no earlier profile to compare with. Take one with 'assay profile " + target + "'."));
    }

    private Profile narrowed(Profile profile, boolean required) {
        if (fields.isEmpty()) {
            return profile;
        }
        List<FieldProfile> chosen = fields.stream()
                .distinct()
                .flatMap(name -> required ? Stream.of(profile.field(name)) : profile.find(name).stream())
                .toList();
        return new Profile(profile.id(), profile.item(), profile.at(), profile.rows(), profile.malformed(), chosen);
    }

    private int list() {
        List<ProfileLog.Entry> entries = new Profiles(workspace()).list(target);
        print(
                () -> Json.object()
                        .put(
                                "profiles",
                                entries,
                                entry -> Json.object()
                                        .put("profile", entry.id())
                                        .put("at", entry.at())
                                        .put("rows", entry.rows())),
                terminal -> {
                    TextTable table = new TextTable("Profile", "At", "Rows").alignRight(0, 2);
                    entries.forEach(entry -> table.row(
                            Long.toString(entry.id()), ScanSummary.time(entry.at()), Numbers.count(entry.rows())));
                    if (entries.isEmpty()) {
                        terminal.line(target + " has no stored profile. Take one with 'assay profile " + target + "'.");
                    } else {
                        terminal.table(0, table);
                    }
                });
        return ExitCode.OK;
    }
}
