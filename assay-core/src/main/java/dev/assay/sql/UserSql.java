package dev.assay.sql;

/** SQL that a user wrote: its text, to show, and its unbound tree. */
public record UserSql<T>(String text, T tree) {}
