package dev.assay.result;

import dev.assay.data.Row;

/**
 * A failing row, with masked values hidden.
 *
 * @param identity a digest of all its values, equal for the same row in any check or scan; never shown
 */
public record KeptRow(Row row, String identity, Assessment assessment) {}
