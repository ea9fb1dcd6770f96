package dev.assay.rule;

import dev.assay.document.Block;
import dev.assay.document.Key;
import dev.assay.document.Node;
import dev.assay.document.Place;
import dev.assay.document.Type;
import dev.assay.document.Types;
import dev.assay.sql.Trust;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The subject and keys of one check, as its rule reads them. What is absent or wrong ends the reading. */
public record Arguments(RuleType type, Place subject, Block check, Scope scope) {
    /** The fault has been reported; the rule cannot be made. */
    static final class Incomplete extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Incomplete() {
            super(null, null, false, false);
        }
    }

    static final Type<List<String>> FIELDS = Types.nonEmptyListOf(Types.FIELD)
            .unless(names -> new HashSet<>(names).size() < names.size(), "lists a field twice.");

    <T> T subject(Type<T> as) {
        if (isSubjectEmpty()) {
            throw refuseSubject("The rule '" + type.name() + "' needs "
                    + type.operand().phrase() + ", as in " + type.example() + ".");
        }
        return present(as.read(subject));
    }

    boolean isSubjectEmpty() {
        Node node = subject.node();
        return node.isNull()
                || (node instanceof Node.Sequence list && list.items().isEmpty())
                || (node instanceof Node.Mapping map && map.entries().isEmpty());
    }

    void noSubject() {
        if (!isSubjectEmpty()) {
            throw refuseSubject("The rule '" + type.name()
                    + "' takes no field or value of its own. Its other keys stand beside it, as in " + type.example()
                    + ".");
        }
    }

    List<String> fields() {
        return subject(FIELDS);
    }

    String field() {
        List<String> fields = fields();
        if (fields.size() > 1) {
            throw refuseSubject("The rule '" + type.name() + "' takes one field, not " + fields.size()
                    + ". Write one check for each.");
        }
        return fields.get(0);
    }

    /** The field of a rule that compares it with values of the author's choosing, which could be used to guess it. */
    String probedField() {
        String field = field();
        if (scope.trust() == Trust.HTTP && scope.masks().hides(scope.item(), field)) {
            throw refuseSubject("The field '" + field + "' is masked, so only the project file may hold a '"
                    + type.name() + "' check on it.");
        }
        return field;
    }

    SqlReader sql() {
        return scope.sql();
    }

    /** A key that is required or has a default. */
    <T> T value(Key<T> key) {
        return key.isRequired() ? present(check.get(key)) : check.value(key);
    }

    /** Null only if the key is absent. */
    <T> @Nullable T optional(Key<T> key) {
        int faults = check.place().faults().count();
        T value = check.get(key);
        if (check.place().faults().count() > faults) {
            throw new Incomplete();
        }
        return value;
    }

    Incomplete refuse(Key<?> key, String message) {
        check.fault(key, message);
        return new Incomplete();
    }

    Incomplete refuseSubject(String message) {
        subject.fault(message);
        return new Incomplete();
    }

    private static <T> T present(@Nullable T value) {
        if (value == null) {
            throw new Incomplete();
        }
        return value;
    }
}
