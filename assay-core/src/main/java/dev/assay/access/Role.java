package dev.assay.access;

import dev.assay.data.Word;

/** What a token may do. Each role includes those before it. */
public enum Role implements Word {
    /** Reads everything but tokens. */
    VIEWER,
    /** Changes checks and anomalies, and starts scans. */
    EDITOR,
    /** Manages tokens. */
    ADMIN;

    public boolean includes(Role needed) {
        return compareTo(needed) >= 0;
    }
}
