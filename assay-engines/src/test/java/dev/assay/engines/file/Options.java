package dev.assay.engines.file;

import dev.assay.data.FieldType;
import dev.assay.engine.FileOptions;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds a dataset's options one at a time. */
public final class Options {
    boolean latest;
    private FileOptions.Format format;
    private String separator;
    private boolean header = true;
    private Integer skip;
    private Charset encoding;
    private Character decimal;
    private String dateFormat;
    private List<String> nullValues;
    private String sheet;
    private final Map<String, FieldType> types = new LinkedHashMap<>();

    Options latest() {
        return with(() -> latest = true);
    }

    Options format(FileOptions.Format value) {
        return with(() -> format = value);
    }

    Options separator(String value) {
        return with(() -> separator = value);
    }

    Options noHeader() {
        return with(() -> header = false);
    }

    Options skip(int lines) {
        return with(() -> skip = lines);
    }

    Options encoding(Charset value) {
        return with(() -> encoding = value);
    }

    Options decimal(char mark) {
        return with(() -> decimal = mark);
    }

    Options dateFormat(String value) {
        return with(() -> dateFormat = value);
    }

    Options nullValues(String... words) {
        return with(() -> nullValues = List.of(words));
    }

    Options sheet(String name) {
        return with(() -> sheet = name);
    }

    Options type(String field, FieldType type) {
        return with(() -> types.put(field, type));
    }

    FileOptions build() {
        return new FileOptions(
                format, separator, header, skip, encoding, decimal, dateFormat, nullValues, sheet, types);
    }

    private Options with(Runnable change) {
        change.run();
        return this;
    }
}
