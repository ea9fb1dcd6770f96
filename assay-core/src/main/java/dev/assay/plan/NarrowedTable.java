package dev.assay.plan;

import dev.assay.data.FieldType;
import dev.assay.engine.DataFile;
import dev.assay.engine.Engine;
import dev.assay.engine.Table;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.Schema;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The rows of a table for which a condition is true. */
public record NarrowedTable(Table whole, List<Relation.KeySet> joins, Expr condition) implements Table {
    public static Table of(Table whole, Expr condition) {
        return condition.equals(Exprs.TRUE) ? whole : new NarrowedTable(whole, List.of(), condition);
    }

    @Override
    public Engine engine() {
        return whole.engine();
    }

    @Override
    public Access access() {
        return whole.access();
    }

    @Override
    public Schema schema() {
        return whole.schema();
    }

    @Override
    public Relation.Source source() {
        return whole.source().narrowed(joins, condition);
    }

    @Override
    public List<Column> cells() {
        return whole.cells();
    }

    @Override
    public Table over(Query cells) {
        return whole.over(cells);
    }

    @Override
    public void verify() {
        whole.verify();
    }

    @Override
    public Optional<Malformed> malformed() {
        return whole.malformed();
    }

    @Override
    public List<DataFile> files() {
        return whole.files();
    }

    @Override
    public Map<String, FieldType> fieldsOf(DataFile file) {
        return whole.fieldsOf(file);
    }

    @Override
    public Table only(List<DataFile> files) {
        return new NarrowedTable(whole.only(files), joins, condition);
    }
}
