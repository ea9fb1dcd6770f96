package dev.assay.access;

import dev.assay.data.Word;

/** The ways of proving that one holds a token. A secret of one kind is never accepted as another. */
public enum SecretKind implements Word {
    BEARER,
    LINK,
    SESSION
}
