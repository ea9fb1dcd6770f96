package dev.assay.scan;

import dev.assay.engine.EmbeddedEngineProvider;
import dev.assay.engine.Engine;
import dev.assay.engine.EngineProvider;
import dev.assay.engine.EngineSettings;
import dev.assay.engine.Login;
import dev.assay.error.AssayException;
import dev.assay.error.CheckError;
import dev.assay.store.StoreProvider;
import java.util.ServiceLoader;

/** Finds the engines and the store, which live in other modules. */
public final class Services {
    private Services() {}

    public static EmbeddedEngineProvider embeddedEngine() {
        return load(EmbeddedEngineProvider.class).findFirst().orElseThrow(() -> absent("assay-engines"));
    }

    public static StoreProvider store() {
        return load(StoreProvider.class).findFirst().orElseThrow(() -> absent("assay-store"));
    }

    public static Engine connect(Login login, EngineSettings settings) {
        for (EngineProvider provider : load(EngineProvider.class)) {
            if (provider.handles(login.url())) {
                return provider.connect(login, settings);
            }
        }
        boolean spark = login.url().equals("spark") || login.url().startsWith("sc://");
        throw CheckError.source(
                spark
                        ? "Source " + login.name()
                                + " needs Spark's libraries, which are not installed. See docs/spark.md."
                        : "The url of source " + login.name()
                                + " names no engine. Start it with jdbc:postgresql:, jdbc:mariadb:,"
                                + " jdbc:mysql:, jdbc:sqlite:, jdbc:duckdb: or sc://.",
                null);
    }

    private static <T> ServiceLoader<T> load(Class<T> service) {
        return ServiceLoader.load(service, Services.class.getClassLoader());
    }

    private static AssayException absent(String module) {
        return new AssayException("Add dev.assay:" + module + " to the class path.");
    }
}
