package dev.assay.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "serve",
        description = "Serve the API and pages, and run schedules and flows.",
        footer = {"  assay serve", "  assay serve --host 0.0.0.0 --port 8080"})
final class ServeCommand extends BaseCommand {
    @Mixin
    ServeOptions serving = new ServeOptions();

    @Override
    protected int run() {
        return serving.serve(
                this, projectPath(), server -> server.backend().tokens().firstLink());
    }
}
