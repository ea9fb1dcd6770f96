package dev.assay.profile;

import dev.assay.engine.EmbeddedEngine;
import dev.assay.engine.EngineSettings;
import dev.assay.engine.Origin;
import dev.assay.engine.Reread;
import dev.assay.engine.Table;
import dev.assay.error.InvalidInput;
import dev.assay.project.Dataset;
import dev.assay.project.Item;
import dev.assay.project.Project;
import dev.assay.scan.Datasets;
import dev.assay.scan.Services;
import dev.assay.scan.Workspace;
import dev.assay.sql.Field;
import dev.assay.sql.Schema;
import dev.assay.store.ProfileLog;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Takes and keeps the profiles of a project's datasets, for the command line, HTTP and the pages alike. */
public record Profiles(Workspace workspace) {
    /** Profiles a file, glob or folder that no project names. */
    public static Profile ofFiles(Origin.FileSet files, Instant at, ProfileControl control) {
        try (EmbeddedEngine engine = Services.embeddedEngine().open(new EngineSettings(ZoneOffset.UTC, files.base()))) {
            return control.watch(engine, () -> {
                Table table = engine.open(files.path(), files);
                table.verify();
                return new Profiler(table, ZoneOffset.UTC, Profiler.Limits.USUAL, field -> false, control)
                        .profile(files.path(), at, table.schema().fields());
            });
        }
    }

    /**
     * Profiles the dataset now, and stores the profile.
     *
     * @throws CheckError if it cannot be read
     */
    public Profile take(String item, ProfileControl control) {
        Profile profile = measure(item, control);
        return workspace.store().write(transaction -> transaction.profiles().add(profile));
    }

    /** Profiles the dataset now, and stores nothing. */
    public Profile measure(String item, ProfileControl control) {
        return measure(item, Schema::fields, Profiler.Limits.USUAL, control);
    }

    /** A profile of this field alone, which lists up to 10,000 of its values. */
    Profile measureField(String item, String field, ProfileControl control) {
        return measure(
                item,
                schema ->
                        List.of(schema.find(field).orElseThrow(() -> Profile.noSuchField(item, field, schema.names()))),
                Profiler.Limits.KEEPING_ALL,
                control);
    }

    /** The dataset's stored profiles, newest first. */
    public List<ProfileLog.Entry> list(String item) {
        requireDataset(item);
        return workspace
                .storeToRead()
                .read(transaction -> transaction.profiles().list(item));
    }

    public Optional<Profile> latest(String item) {
        return list(item).stream().findFirst().map(entry -> get(item, entry.id()));
    }

    /** A stored profile, without the values of fields that have been masked since. */
    public Profile get(String item, long id) {
        requireDataset(item);
        Project project = workspace.projectFile();
        Profile stored = workspace
                .storeToRead()
                .read(transaction -> transaction.profiles().find(item, id))
                .orElseThrow(() -> InvalidInput.notFound(item + " has no profile " + id
                        + ". See those it has with 'assay profile " + item + " --list'."));
        return stored.hiding(field -> project.masks().hides(item, field));
    }

    Profile measure(String item, Function<Schema, List<Field>> fields, Profiler.Limits limits, ProfileControl control) {
        requireDataset(item);
        Instant at = workspace.clock().instant().truncatedTo(ChronoUnit.MICROS);
        try (Datasets datasets = workspace.datasets(at)) {
            return control.watch(
                    datasets.table(item).engine(),
                    () -> Reread.untilSettled(() -> {
                        datasets.table(item).verify();
                        Table table = datasets.table(item);
                        return new Profiler(
                                        table,
                                        workspace.projectFile().zone(),
                                        limits,
                                        field -> datasets.isMasked(item, field),
                                        control)
                                .profile(item, at, fields.apply(table.schema()));
                    }));
        }
    }

    private void requireDataset(String name) {
        Item item = workspace.projectFile().item(name);
        if (!(item instanceof Dataset)) {
            throw new InvalidInput(
                    name + " is of the kind " + item.kind() + ", and only a dataset has fields to profile.");
        }
    }
}
