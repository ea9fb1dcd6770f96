package dev.assay.suggest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.error.InvalidInput;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatabaseUrlTest {
    private static DatabaseUrl parse(String url) {
        return DatabaseUrl.parse(url, Path.of("/work"), Path.of("/work/quality"));
    }

    @ParameterizedTest
    @CsvSource({
        "jdbc:postgresql://db/shop?user=a&password=p%40ss&ssl=true, jdbc:postgresql://db/shop?user=a&ssl=true",
        "jdbc:mariadb://ann:p@ss@db/shop, jdbc:mariadb://db/shop",
        "jdbc:postgresql://db/shop?sslpassword=p@ss, jdbc:postgresql://db/shop?sslpassword=${ASSAY_DB_SSLPASSWORD}"
    })
    void secretsAreTakenOut(String given, String kept) {
        assertThat(parse(given).url()).isEqualTo(kept);
        assertThat(parse(given).secrets().values()).containsExactly("p@ss");
    }

    @Test
    void aSecretThatCannotBeTakenOutIsRefusedUnquoted() {
        assertThatThrownBy(() -> parse("jdbc:mysql://db/shop;password=hunter2"))
                .isInstanceOf(InvalidInput.class)
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aFileIsNamedFromTheProjectsFolder() {
        assertThat(parse("jdbc:sqlite:data/shop.db").url()).isEqualTo("jdbc:sqlite:../data/shop.db");
    }
}
