package dev.assay.engines.file;

import dev.assay.engine.FileOptions;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import java.util.List;

/** Opens a set of files with the reader of their format. */
public final class FileTables {
    private FileTables() {}

    public static Table open(String dataset, Listing listing, FileOptions options, Workbench workbench) {
        List<FileOptions.Format> formats =
                listing.files().stream().map(file -> Formats.of(file, options)).toList();
        if (!formats.contains(FileOptions.Format.PARQUET)) {
            return new TextTable(new TextFiles(dataset, listing, options, workbench), listing.files());
        }
        if (formats.stream().anyMatch(format -> format != FileOptions.Format.PARQUET)) {
            throw CheckError.source(
                    "The path of " + dataset + " matches both Parquet files and others. Narrow it, as in *.parquet.",
                    null);
        }
        return new ParquetTable(new ParquetFiles(dataset, listing, options, workbench), listing.files());
    }
}
