package dev.assay.engine;

import java.nio.file.Path;
import java.time.ZoneId;

/** What every engine is told. */
public record EngineSettings(ZoneId zone, Path projectFolder) {}
