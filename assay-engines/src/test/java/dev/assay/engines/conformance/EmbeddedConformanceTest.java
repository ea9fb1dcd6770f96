package dev.assay.engines.conformance;

import java.nio.file.Path;

class EmbeddedConformanceTest extends ConformanceSuite {
    @Override
    protected String engine() {
        return "DuckDB";
    }

    @Override
    protected String source(Path folder) {
        return "";
    }

    @Override
    protected String load(Fixture table, Path folder) {
        return "path: " + table.toParquet(folder).getFileName();
    }
}
