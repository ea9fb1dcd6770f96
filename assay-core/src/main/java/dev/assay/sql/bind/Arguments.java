package dev.assay.sql.bind;

import dev.assay.error.CheckError;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Functions;
import dev.assay.sql.Signature;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Gives a function's arguments the types that its {@link Signature} names. */
final class Arguments {
    /** Functions outside the table that order by their second argument. */
    private static final Set<String> BY_EXTREME = Set.of("min_by", "max_by", "arg_min", "arg_max");

    private Arguments() {}

    static List<Expr> fit(String function, List<Operand> operands, Coercion coercion) {
        Signature signature = Functions.find(function).orElse(null);
        if (signature == null) {
            if (BY_EXTREME.contains(function)) {
                Coercion.requireOrder(operands.stream().skip(1).toList());
            }
            return operands.stream().map(Operand::natural).toList();
        }
        if (signature.name().equals("min") || signature.name().equals("max")) {
            Coercion.requireOrder(operands);
        }
        List<Operand> alike = IntStream.range(0, operands.size())
                .filter(i -> signature.parameter(i) == 'S')
                .mapToObj(operands::get)
                .toList();
        boolean ordered = function.equals("greatest") || function.equals("least");
        Deque<Expr> common =
                new ArrayDeque<>(coercion.alike(alike, ordered ? Coercion.Purpose.ORDER : Coercion.Purpose.CHOICE));
        List<Expr> arguments = new ArrayList<>();
        for (Operand operand : operands) {
            arguments.add(
                    switch (signature.parameter(arguments.size())) {
                        case 'T' -> coercion.plainText(operand);
                        case 'J' -> coercion.text(operand);
                        case 'N' -> coercion.number(operand);
                        case 'I' -> coercion.wholeNumber(operand);
                        case 'D' -> coercion.time(operand);
                        case 'B' -> coercion.condition(operand);
                        case 'S' -> common.pop();
                        case 'P' ->
                            Exprs.literal(operand.textLiteral()
                                    .orElseThrow(() -> new CheckError("Argument " + (arguments.size() + 1) + " of "
                                            + function + " must be text in single quotes.")));
                        default ->
                            operand.read(
                                    signature.kind() == Signature.Kind.WINDOW
                                            ? Field.Reading.VALUE
                                            : Field.Reading.PRESENCE);
                    });
        }
        return arguments;
    }
}
