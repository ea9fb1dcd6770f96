package dev.assay.server;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;

/**
 * What a server is started with.
 *
 * @param project the project file or its folder
 * @param port 0 lets the system choose
 */
public record ServerSettings(
        Path project,
        Map<String, String> vars,
        Map<String, String> environment,
        Clock clock,
        String host,
        int port,
        PrintWriter log) {}
