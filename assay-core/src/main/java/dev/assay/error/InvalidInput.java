package dev.assay.error;

import java.util.List;
import java.util.stream.Collectors;

/** A wrong call, project file or request, refused before anything ran. */
public final class InvalidInput extends AssayException {
    private static final long serialVersionUID = 1L;

    private final transient List<Fault> faults;

    public InvalidInput(List<Fault> faults) {
        super(faults.stream().map(Fault::line).collect(Collectors.joining("\n")));
        this.faults = List.copyOf(faults);
    }

    public InvalidInput(String message) {
        this(List.of(Fault.invalid("", message)));
    }

    public static InvalidInput notFound(String message) {
        return new InvalidInput(List.of(new Fault(Fault.Kind.NOT_FOUND, null, "", message)));
    }

    public static InvalidInput conflict(String key, String message) {
        return new InvalidInput(List.of(new Fault(Fault.Kind.CONFLICT, null, key, message)));
    }

    public List<Fault> faults() {
        return faults;
    }
}
