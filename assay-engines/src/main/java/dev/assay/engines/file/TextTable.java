package dev.assay.engines.file;

import dev.assay.data.FieldType;
import dev.assay.engine.DataFile;
import dev.assay.engine.Engine;
import dev.assay.engine.Table;
import dev.assay.sql.Column;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.Schema;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Some or all of a dataset's text files.
 *
 * @param chosen what follows FROM, if it has only some of their rows
 */
record TextTable(TextFiles all, List<DataFile> files, Optional<String> chosen) implements Table {
    TextTable(TextFiles all, List<DataFile> files) {
        this(all, files, Optional.empty());
    }

    @Override
    public Engine engine() {
        return all.engine();
    }

    @Override
    public Access access() {
        return Access.PARSED;
    }

    @Override
    public Schema schema() {
        return all.schema();
    }

    @Override
    public Relation.Source source() {
        return Relation.Source.of(all.dataset(), chosen.orElseGet(() -> all.relation(files)));
    }

    @Override
    public List<Column> cells() {
        return all.cells();
    }

    @Override
    public Table over(Query cells) {
        return new TextTable(all, files, Optional.of(all.relation(files, cells)));
    }

    @Override
    public void verify() {
        all.verify();
    }

    @Override
    public Optional<Malformed> malformed() {
        return all.malformed(files);
    }

    @Override
    public Map<String, FieldType> fieldsOf(DataFile file) {
        return all.fieldsOf(file);
    }

    @Override
    public Table only(List<DataFile> some) {
        return new TextTable(all, List.copyOf(some));
    }
}
