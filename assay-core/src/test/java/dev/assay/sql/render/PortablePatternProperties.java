package dev.assay.sql.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.sql.Patterns;
import java.util.List;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class PortablePatternProperties {
    @Property(tries = 1500, seed = "1")
    void javaFindsWhatRe2Finds(@ForAll("patterns") String re2, @ForAll("texts") List<String> texts) {
        Pattern translated = Pattern.compile(PortablePattern.JAVA.from(re2));
        com.google.re2j.Pattern original = Patterns.compile(re2);
        for (String text : texts) {
            assertThat(translated.matcher(text).find())
                    .as("%s on %s", translated, text)
                    .isEqualTo(original.matcher(text).find());
        }
    }

    @Provide
    Arbitrary<String> patterns() {
        Arbitrary<String> atoms = Arbitraries.of(
                "a",
                "K",
                "é",
                ".",
                "\\d",
                "\\W",
                "\\s",
                "[^a]",
                "[]a]",
                "[a&&b]",
                "[[:upper:]-]",
                "[\\]\\d]",
                "\\x41",
                "\\n",
                "\\012",
                "\\Q.*\\E",
                "\\{",
                "\\p{Greek}",
                " ");
        Arbitrary<String> repeats = Arbitraries.of("", "", "*", "+", "?", "{2}", "{1,2}?");
        Arbitrary<String> pieces = Arbitraries.oneOf(
                Combinators.combine(atoms, repeats).as(String::concat),
                Arbitraries.of("^", "$", "\\b", "\\A", "\\z", "(?i)", "(?s)", "(?m)", "(?-i)", "|"));
        Arbitrary<String> runs = pieces.list().ofMinSize(1).ofMaxSize(4).map(parts -> String.join("", parts));
        return Combinators.combine(Arbitraries.of("(", "(?:", "(?i:", "(?P<n>"), runs, runs)
                .as((open, inside, after) -> open + inside + ")" + after);
    }

    @Provide
    Arbitrary<List<String>> texts() {
        return Arbitraries.strings()
                .withChars("aAkK\u212AéÉλ1٣ \n\r\u000B.*]&{")
                .ofMaxLength(4)
                .list()
                .ofSize(20);
    }
}
