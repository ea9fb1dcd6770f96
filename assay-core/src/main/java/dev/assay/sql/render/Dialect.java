package dev.assay.sql.render;

/** How one engine spells SQL. */
public interface Dialect {
    /** The engine's name, for messages. */
    String name();

    /** {@link Spellings#STANDARD} with what this engine does differently. */
    Spellings spellings();

    default String quote(String identifier) {
        return '"' + identifier.replace("\"", "\"\"") + '"';
    }

    /** A text literal. */
    default String text(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    /** A pattern that means to this engine what the given one means to RE2; see {@link PortablePattern}. */
    default String pattern(String re2) {
        return re2;
    }

    /** How the replacement of {@code regexp_replace} names a group of the pattern. */
    default String group(int number) {
        return "\\" + number;
    }

    /** Text that stands for itself in such a replacement. */
    default String plainReplacement(String text) {
        return text.replace("\\", "\\\\");
    }
}
