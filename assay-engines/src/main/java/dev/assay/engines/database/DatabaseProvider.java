package dev.assay.engines.database;

import dev.assay.engine.Engine;
import dev.assay.engine.EngineProvider;
import dev.assay.engine.EngineSettings;
import dev.assay.engine.Login;
import dev.assay.error.CheckError;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Opens sessions with PostgreSQL, MariaDB, MySQL, SQLite and DuckDB files. */
public final class DatabaseProvider implements EngineProvider {
    @Override
    public boolean handles(String url) {
        return List.of("postgresql", "mariadb", "mysql", "sqlite", "duckdb").contains(scheme(url));
    }

    @Override
    public Engine connect(Login login, EngineSettings settings) {
        Failures failures = new Failures(login);
        if (login.url().matches("jdbc:\\w+://[^/?]*@.*")) {
            // The drivers would look the whole of it up as a host's name, password and all.
            throw CheckError.source(
                    "The url of source " + login.name()
                            + " holds a user name before the host. Give 'user' and 'password' as keys of the source.",
                    null);
        }
        try {
            return new DatabaseEngine(open(login, settings), settings.zone(), failures);
        } catch (SQLException | IllegalArgumentException refused) {
            throw failures.ofConnecting(refused);
        }
    }

    private static Database open(Login login, EngineSettings settings) throws SQLException {
        return switch (scheme(login.url())) {
            case "postgresql" -> Postgresql.open(login, settings.zone());
            case "sqlite" -> Sqlite.open(file(login, settings), settings.zone());
            case "duckdb" -> DuckDbFile.open(file(login, settings), settings);
            default -> Mariadb.open(login, settings.zone());
        };
    }

    private static String scheme(String url) {
        String[] parts = url.split(":", 3);
        return parts.length == 3 && parts[0].equals("jdbc") ? parts[1] : "";
    }

    /** Absent for an empty database in memory. A driver would make a missing file, and every table would then seem to be gone. */
    private static @Nullable Path file(Login login, EngineSettings settings) {
        String written = login.url().split(":", 3)[2].replaceFirst("^file:", "").replaceFirst("[?;]\\w+=.*", "");
        if (written.isEmpty() || written.equals(":memory:")) {
            return null;
        }
        Path file = settings.projectFolder().resolve(written).toAbsolutePath().normalize();
        if (!Files.isRegularFile(file)) {
            throw CheckError.source(
                    "Source " + login.name() + " cannot be opened: there is no file " + file + ".", null);
        }
        return file;
    }
}
