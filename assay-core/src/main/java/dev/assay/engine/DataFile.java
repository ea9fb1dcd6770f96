package dev.assay.engine;

import java.nio.file.Path;
import java.time.Instant;

/**
 * One file of a dataset.
 *
 * @param name its value of the field {@code _file}
 * @param stamp differs whenever the file was written, even at the same size and time of modification
 */
public record DataFile(Path path, String name, long size, Instant modified, String stamp) {}
