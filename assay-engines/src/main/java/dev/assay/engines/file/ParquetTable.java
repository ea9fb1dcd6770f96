package dev.assay.engines.file;

import dev.assay.data.FieldType;
import dev.assay.engine.DataFile;
import dev.assay.engine.Engine;
import dev.assay.engine.Table;
import dev.assay.sql.Column;
import dev.assay.sql.RawRows;
import dev.assay.sql.Relation;
import dev.assay.sql.Schema;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/** Some or all of a dataset's Parquet files. */
record ParquetTable(ParquetFiles all, List<DataFile> files) implements Table, RawRows {
    @Override
    public Engine engine() {
        return all.engine();
    }

    @Override
    public Access access() {
        return Access.COLUMNAR;
    }

    @Override
    public Schema schema() {
        return all.schema();
    }

    @Override
    public Relation.Source source() {
        return Relation.Source.of(schema().dataset(), this);
    }

    @Override
    public String sql(Collection<Column> read) {
        return all.relation(files, read.stream().map(Column::field).collect(Collectors.toSet()));
    }

    @Override
    public Map<String, FieldType> fieldsOf(DataFile file) {
        return all.fieldsOf(file);
    }

    @Override
    public Table only(List<DataFile> some) {
        return new ParquetTable(all, List.copyOf(some));
    }

    @Override
    public OptionalLong provenRows() {
        return OptionalLong.of(all.rows(files));
    }

    @Override
    public OptionalLong provenMissing(Column column) {
        return all.missing(files, column);
    }
}
