package dev.assay.data;

/** Which rows a scan reads. The two never share a history. */
public enum Strategy implements Word {
    FULL,
    INCREMENTAL
}
