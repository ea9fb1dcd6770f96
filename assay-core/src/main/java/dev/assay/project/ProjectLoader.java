package dev.assay.project;

import dev.assay.document.Block;
import dev.assay.document.Documents;
import dev.assay.document.Faults;
import dev.assay.document.Key;
import dev.assay.document.Node;
import dev.assay.document.Place;
import dev.assay.document.Type;
import dev.assay.document.Types;
import dev.assay.error.InvalidInput;
import dev.assay.error.Location;
import dev.assay.flow.Flow;
import dev.assay.flow.FlowKeys;
import dev.assay.rule.MaskedNames;
import dev.assay.rule.Scope;
import dev.assay.sql.Trust;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads and validates a project file. */
public final class ProjectLoader {
    private record Unread(ItemKind kind, Block block) {}

    private final Faults faults = new Faults();
    private final Path file;
    private final ProjectFiles files = new ProjectFiles(faults);
    private final Block top;
    private final ZoneId zone;
    private final Variables variables;
    private final Map<String, Unread> unread = new LinkedHashMap<>();
    private final Set<String> datasetNames = new LinkedHashSet<>();

    private ProjectLoader(Path file, Node root, Map<String, String> vars) {
        this.file = file;
        this.top = Place.root(files.read(file, root), "A project file", faults).block(ProjectKeys.all());
        this.zone = top.value(ProjectKeys.TIMEZONE);
        this.variables = new Variables(top, vars, zone);
    }

    /**
     * Loads the file, or the {@code assay.yaml} of a folder.
     *
     * @param vars replace the file's own, and are read as YAML scalars
     * @throws InvalidInput with every fault at once
     */
    public static Project load(Path fileOrFolder, Map<String, String> vars) {
        Path file = locate(fileOrFolder);
        if (!Files.exists(file)) {
            throw new InvalidInput(
                    "There is no project file " + file + ". Name one with -p, or make one with 'assay init DATA'.");
        }
        return new ProjectLoader(file, Documents.readYaml(file), vars).project();
    }

    /** Loads the text as if it stood in this file, which need not exist. */
    public static Project parse(String text, Path file, Map<String, String> vars) {
        Path absolute = file.toAbsolutePath().normalize();
        return new ProjectLoader(absolute, Documents.parseYaml(text, absolute), vars).project();
    }

    /** The absolute path of the file that {@link #load} would read. */
    public static Path locate(Path fileOrFolder) {
        Path path = fileOrFolder.toAbsolutePath().normalize();
        return Files.isDirectory(path) ? path.resolve("assay.yaml") : path;
    }

    private Project project() {
        Map<String, Source> sources = new LinkedHashMap<>();
        top.value(ProjectKeys.SOURCES)
                .forEach((name, source) ->
                        sources.put(name, new Source(name, source.url(), source.user(), source.password())));
        List<String> externalTags = top.value(ProjectKeys.EXTERNAL_TAGS);
        List<Item> items = items(sources, externalTags);
        List<Flow> flows = Objects.requireNonNullElse(top.get(FlowKeys.FLOWS), List.of());
        FlowKeys.crossCheck(flows, top.has(FlowKeys.SMTP), unread.keySet()).forEach(faults::add);
        Project.Extras extras = new Project.Extras(
                List.copyOf(sources.values()),
                schedules(),
                flows,
                top.get(FlowKeys.SMTP),
                top.get(ProjectKeys.PUBLIC_URL),
                externalTags,
                python(),
                files.includes());
        Project project = new Project(file, zone, variables.values(), top.get(ProjectKeys.STORE), items, extras);
        faults.throwIfAny();
        variables.refuseUnused(faults);
        faults.throwIfAny();
        return project;
    }

    /** Checks come last, since they may name any dataset and must know what is masked. */
    private List<Item> items(Map<String, Source> sources, List<String> externalTags) {
        nameItems();
        Set<String> sourceNames = top
                .at(ProjectKeys.SOURCES.name())
                .map(place -> place.node() instanceof Node.Mapping named ? named.entries() : List.<Node.Entry>of())
                .orElse(List.of())
                .stream()
                .map(Node.Entry::key)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        Map<String, Item> bare = new LinkedHashMap<>();
        unread.forEach((name, item) -> {
            Scope scope = scope(name, new MaskedNames());
            Item read =
                    switch (item.kind()) {
                        case DATASET -> DatasetReader.read(item.block(), scope, sources, sourceNames);
                        case FOLDER -> ItemKeys.folder(name, item.block());
                        case MODEL -> ItemKeys.model(name, item.block());
                        case EVALUATION_STORE -> ItemKeys.evaluationStore(item.block(), scope);
                    };
            if (read != null) {
                bare.put(name, read);
            }
        });
        MaskedNames masks = masks(bare.values().stream()
                .filter(Dataset.class::isInstance)
                .map(Dataset.class::cast)
                .toList());
        List<Item> items = new ArrayList<>();
        unread.forEach((name, item) -> {
            Item read = bare.get(name);
            List<Check> checks = checks(item.block(), new CheckReader(scope(name, masks), read, externalTags));
            if (read != null) {
                items.add(read.withChecks(checks));
            }
        });
        return List.copyOf(items);
    }

    private void nameItems() {
        for (ItemKind kind : ItemKind.values()) {
            List<Key<?>> keys = kind.keys();
            top.value(kind.section()).forEach((name, place) -> {
                Unread other = unread.putIfAbsent(name, new Unread(kind, place.block(keys)));
                if (other != null) {
                    place.fault("The name '" + name + "' also stands under '"
                            + other.kind().sectionName() + "'. Items of all kinds need different names.");
                } else if (kind == ItemKind.DATASET) {
                    datasetNames.add(name);
                }
            });
        }
    }

    private MaskedNames masks(List<Dataset> datasets) {
        Lineage lineage = Lineage.of(datasets);
        for (List<String> circle : lineage.circles()) {
            Objects.requireNonNull(unread.get(circle.get(0)))
                    .block()
                    .fault(
                            "query",
                            "The dataset '" + circle.get(0) + "' is made from itself: " + String.join(" reads ", circle)
                                    + ".");
        }
        return lineage.masks();
    }

    private List<Check> checks(Block item, CheckReader reader) {
        List<Check> checks = new ArrayList<>();
        Conflicts conflicts = new Conflicts(item.has(ItemKeys.MIN_SCORE), Location::label);
        for (Place place : item.value(ItemKeys.CHECKS)) {
            Check check = reader.read(place);
            if (check != null) {
                conflicts.add(check).ifPresent(faults::add);
                checks.add(check);
            }
        }
        return List.copyOf(checks);
    }

    private List<Schedule> schedules() {
        Type<String> item = Types.TEXT.then((name, place) -> {
            if (!unread.containsKey(name)) {
                throw place.refusal(Project.noItem(name, unread.keySet()));
            }
            return name;
        });
        List<Schedule> schedules = new ArrayList<>();
        top.value(ProjectKeys.SCHEDULES).forEach((name, place) -> {
            Block block = place.block(ProjectKeys.OF_SCHEDULE);
            String cron = block.get(ProjectKeys.CRON);
            List<String> items = block.value(ProjectKeys.SCHEDULED_ITEMS.as(Types.listOf(item)));
            boolean incremental = block.value(ProjectKeys.INCREMENTAL);
            if (cron != null) {
                schedules.add(new Schedule(name, cron, items, incremental));
            }
        });
        return List.copyOf(schedules);
    }

    /** Links are left alone: a virtual environment's interpreter is one, and works only under its own path. */
    private String python() {
        String python = top.value(ProjectKeys.PYTHON);
        Optional<Place> written = top.at(ProjectKeys.PYTHON.name());
        if (written.isEmpty() || !(python.contains("/") || python.contains("\\"))) {
            return python;
        }
        try {
            return ProjectFiles.folderOf(written.get().node().location())
                    .resolve(python)
                    .toString();
        } catch (InvalidPathException e) {
            top.fault(ProjectKeys.PYTHON, "'python' must be a command or a path.");
            return python;
        }
    }

    private Scope scope(String item, MaskedNames masks) {
        return new Scope(item, Trust.PROJECT_FILE, zone, variables::use, datasetNames, masks);
    }
}
