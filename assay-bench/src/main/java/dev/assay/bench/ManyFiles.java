package dev.assay.bench;

import dev.assay.text.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A folder of 100,000 files beside {@code du}. What a scan of an empty folder takes is start-up, and is taken off. */
final class ManyFiles implements Scenario {
    private static final int FILES_A_FOLDER = 1_000;

    @Override
    public String name() {
        return "many-files";
    }

    @Override
    public List<Figure> run(Rig rig) throws Exception {
        long files = rig.scaled(100_000);
        Path tree = rig.folder(name() + "-tree");
        for (long file = 0; file < files; file++) {
            Files.writeString(
                    Files.createDirectories(tree.resolve("day=" + file / FILES_A_FOLDER))
                            .resolve(file + ".txt"),
                    "x");
        }
        List<Timing> times = rig.race(
                scan(rig, name(), tree),
                scan(rig, name() + "-none", rig.folder(name() + "-empty")),
                Contender.of(tree, List.of("du", "-s", ".")));
        return List.of(Figure.atMost(
                "A folder of " + Numbers.count(files) + " files, beyond start-up",
                times.get(0) + "; an empty folder " + times.get(1) + "; `du` " + times.get(2),
                (times.get(0).seconds() - times.get(1).seconds()) / times.get(2).seconds(),
                "× as long",
                2));
    }

    private static Contender scan(Rig rig, String name, Path folder) throws IOException {
        return rig.assay(
                rig.project(
                        name, "folders: {out: {path: " + Rig.literal(folder) + ", checks: [{value: size, max: 1GB}]}}"),
                "scan");
    }
}
