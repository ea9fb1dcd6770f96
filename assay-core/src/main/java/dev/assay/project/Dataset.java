package dev.assay.project;

import dev.assay.engine.FileOptions;
import dev.assay.sql.Expr;
import dev.assay.sql.Query;
import dev.assay.sql.UserSql;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table of rows.
 *
 * @param source absent for files on this machine and for a query over other datasets
 */
public record Dataset(
        String name,
        @Nullable Source source,
        Rows rows,
        @Nullable UserSql<Expr> filter,
        @Nullable String incremental,
        List<String> mask,
        @Nullable BigDecimal minScore,
        List<Check> checks)
        implements Item {

    public sealed interface Rows {}

    public record AtPath(Path base, Setting path, boolean latestOnly, FileOptions options) implements Rows {}

    public record InTable(Setting name) implements Rows {}

    /** In the source's own SQL. */
    public record FromSourceQuery(String sql) implements Rows {}

    /** A query over other datasets, which never leads back to this one. */
    public record Computed(UserSql<Query> query) implements Rows {}

    @Override
    public String kind() {
        return "dataset";
    }

    @Override
    public Dataset withChecks(List<Check> others) {
        return new Dataset(name, source, rows, filter, incremental, mask, minScore, others);
    }
}
