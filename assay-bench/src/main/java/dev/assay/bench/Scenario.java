package dev.assay.bench;

import java.util.List;

/** One question about speed or memory, answered by runs side by side. */
interface Scenario {
    /** As given on the command line. */
    String name();

    List<Figure> run(Rig rig) throws Exception;

    /** One that takes many minutes or gigabytes, or needs other software, runs only when it is named. */
    default boolean onRequest() {
        return false;
    }
}
