package dev.assay.engines.file;

import java.util.regex.Pattern;

/** The order of files by name. Numbers count by value, so that day=10 comes after day=9. */
public final class FileOrder {
    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final int WIDEST_NUMBER = 40;

    private FileOrder() {}

    /** Text that sorts as the path should. */
    public static String key(String path) {
        return DIGITS.matcher(path)
                .replaceAll(number ->
                        "0".repeat(Math.max(0, WIDEST_NUMBER - number.group().length())) + number.group());
    }
}
