package dev.assay.engines.file;

import dev.assay.engine.DataFile;
import dev.assay.engine.FileOptions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Tells a file's format by its name, and failing that by its first bytes. */
final class Formats {
    private static final Map<String, FileOptions.Format> BY_EXTENSION = Map.of(
            "csv", FileOptions.Format.CSV,
            "tsv", FileOptions.Format.TSV,
            "tab", FileOptions.Format.TSV,
            "parquet", FileOptions.Format.PARQUET,
            "parq", FileOptions.Format.PARQUET,
            "json", FileOptions.Format.JSON,
            "jsonl", FileOptions.Format.JSONL,
            "ndjson", FileOptions.Format.JSONL,
            "xlsx", FileOptions.Format.XLSX,
            "xlsm", FileOptions.Format.XLSX);
    private static final Set<String> PACKED = Set.of("gz", "gzip", "zst", "zstd");

    private Formats() {}

    static FileOptions.Format of(DataFile file, FileOptions options) {
        FileOptions.Format given = options.format();
        return given != null ? given : byName(file.path()).orElseGet(() -> byContent(file));
    }

    static Optional<FileOptions.Format> byName(Path path) {
        String[] parts = path.getFileName().toString().toLowerCase(Locale.ROOT).split("\\.", -1);
        int last = parts.length - (PACKED.contains(parts[parts.length - 1]) ? 2 : 1);
        return last < 1 ? Optional.empty() : Optional.ofNullable(BY_EXTENSION.get(parts[last]));
    }

    /** The formats that one reader takes, and so one folder may mix. */
    static FileOptions.Format family(FileOptions.Format format) {
        return switch (format) {
            case TSV -> FileOptions.Format.CSV;
            case JSONL -> FileOptions.Format.JSON;
            default -> format;
        };
    }

    private static FileOptions.Format byContent(DataFile file) {
        try (InputStream bytes = Packing.open(file.path())) {
            String start = new String(bytes.readNBytes(4), StandardCharsets.ISO_8859_1);
            if (start.equals("PAR1")) {
                return FileOptions.Format.PARQUET;
            }
            if (start.equals("PK\3\4")) {
                return FileOptions.Format.XLSX;
            }
            return start.startsWith("{") || start.startsWith("[{") ? FileOptions.Format.JSON : FileOptions.Format.CSV;
        } catch (IOException failure) {
            throw FileErrors.unreadable(file.name(), failure);
        }
    }
}
