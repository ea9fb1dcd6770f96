package dev.assay.sql;

/** The datasets that users' SQL may name. */
public interface Catalog {
    record Entry(Schema schema, Relation.Source source) {}

    /**
     * The dataset of this name.
     *
     * @throws CheckError if there is none, or it cannot be read
     */
    Entry dataset(String name);
}
