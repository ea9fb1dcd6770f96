package dev.assay.scan;

import dev.assay.engine.EmbeddedEngine;
import dev.assay.engine.Engine;
import dev.assay.engine.EngineSettings;
import dev.assay.engine.Origin;
import dev.assay.error.CheckError;
import dev.assay.project.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** The engine sessions of one scan, each opened when it is first needed. */
final class Sessions implements AutoCloseable {
    private final EngineSettings settings;
    private final Map<String, String> environment;
    private final Map<String, Engine> bySource = new HashMap<>();
    private final Map<String, CheckError> unreachable = new HashMap<>();
    private final List<Engine> open = new CopyOnWriteArrayList<>();
    private @Nullable EmbeddedEngine embedded;
    private @Nullable List<Origin.FileSet> confinement;

    Sessions(EngineSettings settings, Map<String, String> environment) {
        this.settings = settings;
        this.environment = environment;
    }

    EmbeddedEngine embedded() {
        if (embedded == null) {
            embedded = Services.embeddedEngine().open(settings);
            open.add(embedded);
            if (confinement != null) {
                embedded.confineTo(confinement);
            }
        }
        return embedded;
    }

    /** Call it before any dataset is opened. */
    void confineTo(List<Origin.FileSet> files) {
        confinement = files;
    }

    /** A source that refused once is not tried again, so that its other datasets do not each wait for it. */
    Engine of(Source source) {
        CheckError refusal = unreachable.get(source.name());
        if (refusal != null) {
            throw refusal;
        }
        try {
            return bySource.computeIfAbsent(source.name(), name -> {
                Engine engine = Services.connect(source.login(environment), settings);
                open.add(engine);
                return engine;
            });
        } catch (CheckError error) {
            unreachable.put(source.name(), error);
            throw error;
        }
    }

    void cancel() {
        open.forEach(Engine::cancel);
    }

    @Override
    public void close() {
        open.forEach(Engine::close);
        open.clear();
    }
}
