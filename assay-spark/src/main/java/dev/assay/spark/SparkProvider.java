package dev.assay.spark;

import dev.assay.engine.Engine;
import dev.assay.engine.EngineProvider;
import dev.assay.engine.EngineSettings;
import dev.assay.engine.Login;

/** Opens sources on Spark. It names none of Spark's classes, which are loaded only when such a source is used. */
public final class SparkProvider implements EngineProvider {
    @Override
    public boolean handles(String url) {
        return (url.equals("spark") || url.startsWith("sc://"))
                && SparkProvider.class.getClassLoader().getResource("org/apache/spark/sql/SparkSession.class") != null;
    }

    @Override
    public Engine connect(Login login, EngineSettings settings) {
        return SparkEngine.open(login, settings);
    }
}
