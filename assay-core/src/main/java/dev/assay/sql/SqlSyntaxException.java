package dev.assay.sql;

import dev.assay.error.AssayException;

/** Users' SQL was refused as it was read. The message is one or two whole sentences. */
public final class SqlSyntaxException extends AssayException {
    private static final long serialVersionUID = 1L;

    public SqlSyntaxException(String message) {
        super(message);
    }
}
