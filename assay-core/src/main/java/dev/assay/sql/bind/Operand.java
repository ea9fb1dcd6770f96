package dev.assay.sql.bind;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Notation;
import dev.assay.sql.SqlText;
import dev.assay.sql.SqlType;
import dev.assay.sql.Types;
import java.util.Optional;

/** A bound expression, or a field whose reading waits for what its place asks of it. */
sealed interface Operand {
    SqlType type();

    Expr read(Field.Reading reading);

    Notation notation();

    /** How a message names it. */
    String label();

    default Expr natural() {
        return read(Field.Reading.VALUE);
    }

    default Optional<String> textLiteral() {
        return Optional.empty();
    }

    record Unread(String alias, Field field) implements Operand {
        @Override
        public SqlType type() {
            return field.type() == FieldType.NUMBER
                    ? SqlType.DECIMAL
                    : SqlType.valueOf(field.type().name());
        }

        @Override
        public Expr read(Field.Reading reading) {
            return new Expr.Read(alias, field.column(reading));
        }

        @Override
        public Notation notation() {
            return field.notation();
        }

        @Override
        public String label() {
            return "The field '" + field.name() + "'";
        }
    }

    record Ready(Expr value) implements Operand {
        @Override
        public SqlType type() {
            return Types.typeOf(value);
        }

        @Override
        public Expr read(Field.Reading reading) {
            return value;
        }

        @Override
        public Notation notation() {
            return Notation.of(value);
        }

        @Override
        public String label() {
            return Exprs.constant(value)
                    .map(constant -> "The value " + SqlText.literal(constant))
                    .orElse("An expression");
        }

        @Override
        public Optional<String> textLiteral() {
            return Exprs.constant(value).filter(Value.Text.class::isInstance).map(Value::text);
        }
    }
}
