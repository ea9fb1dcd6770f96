package dev.assay.project;

import dev.assay.engine.Login;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A database or cluster; also the form of the {@code store} block.  */
public record Source(
        String name,
        Setting url,
        @Nullable Setting user,
        @Nullable Setting password) {
    public Login login(Map<String, String> environment) {
        return new Login(
                name,
                url.resolve(environment),
                user == null ? null : user.resolve(environment),
                password == null ? null : password.resolve(environment));
    }
}
