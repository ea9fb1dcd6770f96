package dev.assay.document;

import java.util.List;

/** Describes shapes as JSON Schema (draft 7), for editors and for clients of the API. */
public final class JsonSchema {
    private JsonSchema() {}

    /** A {@link Shape.Named} refers to {@code #/definitions/NAME}, which the caller supplies. */
    public static Node.Mapping of(Shape shape) {
        if (shape instanceof Shape.Simple simple) {
            return switch (simple) {
                case BOOLEAN -> typed("boolean");
                case INTEGER -> typed("integer");
                case NUMBER -> typed("number");
                case DURATION -> typed("string");
                case PERCENT, LIMIT -> typed("number", "string");
                case SCALAR -> typed("string", "number", "boolean", "null");
                case TEXT, FIELD, DATASET, SQL -> typed("string", "number", "boolean");
            };
        }
        if (shape instanceof Shape.Choice choice) {
            return Node.Mapping.EMPTY.with("enum", Node.texts(choice.words()));
        }
        if (shape instanceof Shape.ListOf list) {
            Node.Mapping array = typed("array", "null").with("items", of(list.entry()));
            return list.orSingle() ? anyOf(List.of(array, of(list.entry()))) : array;
        }
        if (shape instanceof Shape.MapOf map) {
            return typed("object", "null").with("additionalProperties", of(map.value()));
        }
        if (shape instanceof Shape.Keys keys) {
            return of(keys.keys());
        }
        if (shape instanceof Shape.AnyOf any) {
            return anyOf(any.shapes().stream().map(JsonSchema::of).toList());
        }
        return reference(((Shape.Named) shape).name());
    }

    /** An object with these keys and no others. */
    public static Node.Mapping of(List<Key<?>> keys) {
        return object(
                keys.stream().map(key -> new Node.Entry(key.name(), of(key))).toList(),
                keys.stream().filter(Key::isRequired).map(Key::name).toList());
    }

    public static Node.Mapping of(Key<?> key) {
        Node.Mapping schema = Node.Mapping.EMPTY
                .with("description", key.help())
                .withAll(of(key.type().shape()));
        return key.defaultNode()
                .filter(Node.Scalar.class::isInstance)
                .map(value -> schema.with("default", value))
                .orElse(schema);
    }

    public static Node.Mapping object(List<Node.Entry> properties, List<String> required) {
        Node.Mapping schema =
                required.isEmpty() ? typed("object", "null") : typed("object").with("required", Node.texts(required));
        return schema.with("properties", Node.map(properties)).with("additionalProperties", Node.of(false));
    }

    public static Node.Mapping reference(String name) {
        return Node.Mapping.EMPTY.with("$ref", "#/definitions/" + name);
    }

    public static Node.Mapping anyOf(List<? extends Node> schemas) {
        return Node.Mapping.EMPTY.with("anyOf", Node.list(schemas));
    }

    private static Node.Mapping typed(String... types) {
        return Node.Mapping.EMPTY.with("type", types.length == 1 ? Node.of(types[0]) : Node.texts(List.of(types)));
    }
}
