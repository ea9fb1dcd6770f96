package dev.assay.cli;

/** What the process tells its caller. */
public final class ExitCode {
    public static final int OK = 0;
    /** A check failed. */
    public static final int FAILED = 1;
    /** A wrong call or project file. */
    public static final int REFUSED = 2;
    /** Something could not run. */
    public static final int ERROR = 3;

    public static final int INTERRUPTED = 130;

    private ExitCode() {}
}
