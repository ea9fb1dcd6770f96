package dev.assay.flow;

import dev.assay.data.Word;
import dev.assay.project.Setting;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The server through which flows send e-mail. Without {@code security}, it follows from the host and port. */
public record Smtp(
        Setting host,
        @Nullable Setting port,
        @Nullable Setting user,
        @Nullable Setting password,
        Setting from,
        @Nullable Security security) {
    public enum Security implements Word {
        STARTTLS,
        TLS,
        NONE
    }

    static Optional<Integer> port(String text) {
        return Optional.of(text.strip())
                .filter(digits -> digits.matches("\\d{1,5}"))
                .map(Integer::valueOf)
                .filter(port -> port >= 1 && port <= 65_535);
    }
}
