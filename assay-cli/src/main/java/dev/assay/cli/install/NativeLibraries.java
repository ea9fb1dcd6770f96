package dev.assay.cli.install;

import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.duckdb.DuckDBDriver;
import org.sqlite.util.LibraryLoaderUtil;

/**
 * Unpacks the native libraries of DuckDB and SQLite for the launcher, since their drivers would otherwise do so at every
 * start. DuckDB loads a library that lies beside a jar holding none; SQLite takes {@code org.sqlite.lib.path}.
 */
public final class NativeLibraries {
    private static final String DUCKDB_LIBRARY = "libduckdb_java.so_";

    private NativeLibraries() {}

    /** Fills the folder named by the only argument. Fails where its files cannot be loaded, as on a noexec mount. */
    public static void main(String[] arguments) throws IOException, URISyntaxException {
        for (Path library : unpack(Path.of(arguments[0]).toAbsolutePath())) {
            System.load(library.toString());
        }
    }

    /** Writes {@code duckdb.jar} and this platform's libraries, and returns the libraries. */
    private static List<Path> unpack(Path folder) throws IOException, URISyntaxException {
        Path duckDb = folder.resolve(DUCKDB_LIBRARY + duckDbPlatform());
        Path sqlite = folder.resolve(LibraryLoaderUtil.getNativeLibName());
        copyResource("/" + duckDb.getFileName(), duckDb);
        copyResource(LibraryLoaderUtil.getNativeLibResourcePath() + "/" + sqlite.getFileName(), sqlite);
        copyDuckDbClasses(folder.resolve("duckdb.jar"));
        return List.of(duckDb, sqlite);
    }

    private static String duckDbPlatform() {
        String system = System.getProperty("os.name", "").startsWith("Mac") ? "macos" : "linux";
        return system + "_"
                + System.getProperty("os.arch", "").replace("x86_64", "amd64").replace("aarch64", "arm64");
    }

    private static void copyResource(String name, Path target) throws IOException {
        try (InputStream in = NativeLibraries.class.getResourceAsStream(name)) {
            if (in == null) {
                throw new IOException("No library " + name + " is bundled for this platform");
            }
            Files.copy(in, target);
        }
    }

    private static void copyDuckDbClasses(Path target) throws IOException, URISyntaxException {
        Path jar = Path.of(DuckDBDriver.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        try (ZipFile in = new ZipFile(jar.toFile());
                ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(target))) {
            for (ZipEntry entry : Collections.list(in.entries())) {
                if (!entry.getName().startsWith(DUCKDB_LIBRARY)) {
                    out.putNextEntry(new ZipEntry(entry.getName()));
                    in.getInputStream(entry).transferTo(out);
                }
            }
        }
    }
}
