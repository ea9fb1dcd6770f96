package dev.assay.rule;

import dev.assay.text.Unit;
import java.util.List;

/** The metrics that Assay itself takes of folders and builds. */
public final class MetricNames {
    public static final String FILE_COUNT = "file_count";
    public static final String SIZE = "size";
    public static final String EMPTY_FILE_COUNT = "empty_file_count";
    public static final String NEWEST_FILE_AGE = "newest_file_age";
    public static final String BUILD_DURATION = "build_duration";
    public static final String BUILD_SUCCESS = "build_success";

    public static final List<String> OF_FOLDERS = List.of(FILE_COUNT, SIZE, EMPTY_FILE_COUNT, NEWEST_FILE_AGE);
    public static final List<String> OF_BUILDS = List.of(BUILD_DURATION, BUILD_SUCCESS);

    private MetricNames() {}

    public static Unit unit(String metric) {
        return switch (metric) {
            case SIZE -> Unit.BYTES;
            case NEWEST_FILE_AGE, BUILD_DURATION -> Unit.SECONDS;
            default -> Unit.PLAIN;
        };
    }
}
