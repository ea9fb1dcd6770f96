package dev.assay.engine;

import dev.assay.data.FieldType;
import dev.assay.data.Word;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the user settled about a dataset's files. What is absent is worked out from them. */
public record FileOptions(
        @Nullable Format format,
        @Nullable String separator,
        boolean header,
        @Nullable Integer skip,
        @Nullable Charset encoding,
        @Nullable Character decimal,
        @Nullable String dateFormat,
        @Nullable List<String> nullValues,
        @Nullable String sheet,
        Map<String, FieldType> types) {
    public static final FileOptions DEFAULTS =
            new FileOptions(null, null, true, null, null, null, null, null, null, Map.of());

    public enum Format implements Word {
        CSV,
        TSV,
        PARQUET,
        JSON,
        JSONL,
        XLSX
    }
}
