package dev.assay.server.http;

import dev.assay.document.Block;
import dev.assay.document.Documents;
import dev.assay.document.Faults;
import dev.assay.document.Key;
import dev.assay.document.Node;
import dev.assay.document.Place;
import dev.assay.document.Types;
import dev.assay.error.InvalidInput;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** Reads a request's body as one JSON object, whatever content type it claims. */
public final class JsonBody {
    private JsonBody() {}

    public static Node.Mapping of(Context context) {
        Node json;
        try {
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(context.bodyAsBytes()))
                    .toString();
            json = Documents.parseJson(text.startsWith("\uFEFF") ? text.substring(1) : text);
        } catch (CharacterCodingException e) {
            throw new Problem(HttpStatus.BAD_REQUEST, "The body is not UTF-8 text.");
        } catch (InvalidInput e) {
            throw new Problem(HttpStatus.BAD_REQUEST, e.getMessage());
        }
        if (!(json instanceof Node.Mapping object)) {
            throw new Problem(HttpStatus.BAD_REQUEST, "The body must be one JSON object.");
        }
        Faults faults = new Faults();
        refuseBrokenText(Place.root(object, "The body", faults));
        faults.throwIfAny();
        return object;
    }

    /** Reads a body that has these keys and no others. No body at all counts as one without keys. */
    public static <T> T read(Context context, List<Key<?>> keys, Types.BlockReader<T> reader) {
        Faults faults = new Faults();
        Node body = context.bodyAsBytes().length == 0 ? Node.Mapping.EMPTY : of(context);
        Block block = Place.root(body, "The body", faults).block(keys);
        T value = reader.read(block);
        faults.throwIfAny();
        return Objects.requireNonNull(value);
    }

    /** JSON's escapes can spell half a character, which would be stored as something else. */
    private static void refuseBrokenText(Place place) {
        if (place.node() instanceof Node.Mapping mapping) {
            for (Node.Entry entry : mapping.entries()) {
                refuseBrokenText(place, entry.key());
                refuseBrokenText(new Place(
                        entry.value(), "", place.path().isEmpty() ? entry.key() : place.path(), place.faults()));
            }
        } else if (place.node() instanceof Node.Sequence sequence) {
            sequence.items().forEach(item -> refuseBrokenText(new Place(item, "", place.path(), place.faults())));
        } else {
            place.text().ifPresent(text -> refuseBrokenText(place, text));
        }
    }

    private static void refuseBrokenText(Place place, String text) {
        if (text.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
            place.fault("The text holds half of a surrogate pair, which is no character.");
        }
    }
}
