package dev.assay.cli;

import dev.assay.document.Documents;
import dev.assay.project.ProjectSchema;
import picocli.CommandLine.Command;

@Command(
        name = "schema",
        description = "Print the JSON Schema of the project file, for an editor.",
        footer = {"  assay schema > assay.schema.json"})
final class SchemaCommand extends BaseCommand {
    @Override
    protected int run() {
        context().out().print(Documents.toIndentedJson(ProjectSchema.build()));
        return ExitCode.OK;
    }
}
