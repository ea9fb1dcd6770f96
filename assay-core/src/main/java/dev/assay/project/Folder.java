package dev.assay.project;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tree of files, of which only counts, sizes and ages are checked.
 *
 * @param base where a relative path starts
 * @param partitions the names of its levels of sub-folders, from the top
 */
public record Folder(
        String name,
        Path base,
        Setting path,
        List<String> partitions,
        @Nullable BigDecimal minScore,
        List<Check> checks)
        implements Item {
    @Override
    public String kind() {
        return "folder";
    }

    @Override
    public Folder withChecks(List<Check> others) {
        return new Folder(name, base, path, partitions, minScore, others);
    }
}
