package dev.assay.server.http;

import dev.assay.error.AssayException;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.json.Json;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.stream.Collectors;

/** A refusal, as RFC 9457 describes it. Throw one from a handler, or let {@link InvalidInput} become one. */
public final class Problem extends AssayException {
    private static final long serialVersionUID = 1L;
    public static final String MEDIA_TYPE = "application/problem+json";

    public static final String UNEXPECTED = "Assay met an unexpected error. The server's log has the details.";
    private static final int MOST_FAULTS = 100;

    private final HttpStatus status;
    private final transient List<Fault> faults;

    public Problem(HttpStatus status, String detail) {
        this(status, detail, List.of());
    }

    private Problem(HttpStatus status, String detail, List<Fault> faults) {
        super(detail);
        this.status = status;
        this.faults = faults;
    }

    /** A request that is both invalid and in conflict is reported as invalid, since that must be mended first. */
    public static Problem of(InvalidInput refusal) {
        List<Fault> faults = refusal.faults().stream().limit(MOST_FAULTS).toList();
        HttpStatus status = HttpStatus.UNPROCESSABLE_CONTENT;
        if (faults.stream().noneMatch(fault -> fault.kind() == Fault.Kind.INVALID)) {
            boolean conflict = faults.stream().anyMatch(fault -> fault.kind() == Fault.Kind.CONFLICT);
            status = conflict ? HttpStatus.CONFLICT : HttpStatus.NOT_FOUND;
        }
        return new Problem(status, faults.stream().map(Problem::sentence).collect(Collectors.joining("\n")), faults);
    }

    private static String sentence(Fault fault) {
        return fault.key().isEmpty() ? fault.message() : fault.key() + ": " + fault.message();
    }

    public int status() {
        return status.getCode();
    }

    public String title() {
        return status.getMessage();
    }

    public Json json() {
        return Json.object()
                .put("type", "about:blank")
                .put("title", title())
                .put("status", status())
                .put("detail", getMessage())
                .put(
                        "errors",
                        faults,
                        fault -> Json.object()
                                .put("field", fault.key().isEmpty() ? null : fault.key())
                                .put("message", fault.message()));
    }
}
