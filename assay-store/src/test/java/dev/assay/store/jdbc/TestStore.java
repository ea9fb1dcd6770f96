package dev.assay.store.jdbc;

import static dev.assay.store.jdbc.Results.START;

import dev.assay.anomaly.Anomalies;
import dev.assay.anomaly.Anomaly;
import dev.assay.anomaly.AnomalyFilter;
import dev.assay.data.Strategy;
import dev.assay.engine.Login;
import dev.assay.project.Project;
import dev.assay.project.ProjectLoader;
import dev.assay.result.CheckResult;
import dev.assay.result.ScanResult;
import dev.assay.store.Measurement;
import dev.assay.store.MeasurementLog;
import dev.assay.store.Paging;
import dev.assay.store.ScanRecorder;
import dev.assay.store.Store;
import dev.assay.store.Transaction;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A project's folder and its store, opened at the first use. */
final class TestStore implements AutoCloseable {
    private final Path folder;
    private final @Nullable Login login;
    private final List<Store> opened = new ArrayList<>();
    private Store store;
    private Project project;

    TestStore(Path folder, @Nullable Login login) {
        this.folder = folder;
        this.login = login;
        this.project = project();
    }

    /** Another handle on the same store, as another process would have. */
    Store open(boolean readOnly) {
        Store another = new JdbcStoreProvider().open(folder, login, readOnly);
        synchronized (opened) {
            opened.add(another);
        }
        return another;
    }

    Store store() {
        if (store == null) {
            store = open(false);
        }
        return store;
    }

    <T> T read(Function<Transaction, T> work) {
        return store().read(work);
    }

    /** Writes the project file with these checks of {@code orders}; later scans are of it. */
    Project project(String... checks) {
        try {
            Files.writeString(
                    folder.resolve("assay.yaml"),
                    "datasets: {orders: {path: orders.csv, checks: [" + String.join(", ", checks) + "]}}\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        project = ProjectLoader.load(folder, Map.of());
        return project;
    }

    ScanResult record(ScanResult scan, @Nullable Long reservedId) {
        return store().write(transaction -> ScanRecorder.record(transaction, project, scan, reservedId, START));
    }

    ScanResult full(int hour, CheckResult... results) {
        return record(Results.scan(hour, Strategy.FULL, true, results), null);
    }

    /** As with {@code --check} or {@code --partition}. */
    ScanResult narrowed(int hour, CheckResult... results) {
        return record(Results.scan(hour, Strategy.FULL, false, results), null);
    }

    ScanResult incremental(int hour, CheckResult... results) {
        return record(Results.scan(hour, Strategy.INCREMENTAL, true, results), null);
    }

    Anomalies anomalies() {
        return new Anomalies(store(), Clock.fixed(START, ZoneOffset.UTC));
    }

    List<Anomaly> open() {
        return anomalies().list(AnomalyFilter.OPEN, Paging.ALL).items();
    }

    List<Measurement> history(@Nullable String check) {
        return read(transaction -> transaction.measurements().list(MeasurementLog.Filter.of("orders", check)));
    }

    @Override
    public void close() {
        opened.forEach(Store::close);
    }
}
