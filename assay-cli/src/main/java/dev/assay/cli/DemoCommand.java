package dev.assay.cli;

import dev.assay.access.Role;
import dev.assay.cli.demo.DemoShop;
import dev.assay.error.InvalidInput;
import dev.assay.scan.Workspace;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "demo",
        description = "Serve a made-up shop with 60 days of history, to look around in.",
        footer = {"  assay demo", "  assay demo my-shop --port 9000"})
final class DemoCommand extends BaseCommand {
    private static final String USUAL_FOLDER = "assay-demo";

    @Parameters(
            arity = "0..1",
            paramLabel = "DIR",
            description = "The new folder to make the shop in (default: assay-demo, with a number if that is taken).")
    private @Nullable Path given;

    @Mixin
    ServeOptions serving = new ServeOptions();

    @Override
    protected int run() {
        Path folder = given == null ? freeFolder() : given;
        String label = context().label(folder);
        if (isTaken(folder)) {
            throw new InvalidInput(
                    label + " exists already. Name a new folder, or serve an earlier demo with 'assay serve -p " + label
                            + "'.");
        }
        Workspace.warmUp();
        say("Making a shop in " + label + " and scanning its last " + DemoShop.DAYS + " days.\n");
        DemoShop.make(folder, context().clock().instant(), this::showProgress);
        say("To come back to it later: assay serve -p " + label + "\n");
        return serving.serve(
                this, folder, server -> Optional.of(server.backend().tokens().createLink("demo", Role.ADMIN)));
    }

    private Path freeFolder() {
        Path folder = context().folder().resolve(USUAL_FOLDER);
        for (int number = 2; isTaken(folder); number++) {
            folder = context().folder().resolve(USUAL_FOLDER + "-" + number);
        }
        return folder;
    }

    private static boolean isTaken(Path folder) {
        String[] entries = folder.toFile().list();
        return entries == null ? Files.exists(folder, LinkOption.NOFOLLOW_LINKS) : entries.length > 0;
    }

    private void showProgress(int days) {
        if (context().interactive()) {
            say("\rDay " + days + " of " + DemoShop.DAYS + (days == DemoShop.DAYS ? "\n" : ""));
        }
    }

    private void say(String text) {
        context().err().print(text);
        context().err().flush();
    }
}
