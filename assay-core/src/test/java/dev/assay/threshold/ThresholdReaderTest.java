package dev.assay.threshold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.text.Unit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThresholdReaderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            measure | {}                                                   | min                 | needs a threshold
            measure | {'adaptive': false}                                  | min                 | needs a threshold
            measure | {'min': 5, 'max': 1}                                 | min                 | must not be above 'max'
            measure | {'soft_max': 5, 'max': 1}                            | soft_max            | must not be above 'max'
            measure | {'min': 'five'}                                      | min                 | a number
            measure | {'min': 1, 'one_of': [1]}                            | one_of              | beside a range
            measure | {'one_of': []}                                       | one_of              | at least one
            measure | {'one_of': [1], 'adaptive': true}                    | one_of              | two checks
            measure | {'adaptive': {'sensitivity': 'extreme'}}             | adaptive.sensitivity | low, medium or high
            measure | {'adaptive': 'yes'}                                  | adaptive            | true, or a map
            measure | {'adaptive': true, 'relative': {$, 'success': 1}}    | adaptive            | not both
            measure | {'relative': {$}}                                    | relative.success    | is missing
            measure | {'relative': {'success': 1}}                         | relative.direction  | is missing
            measure | {'relative': {$, 'success': -1}}                     | relative.success    | 0 or more
            measure | {'relative': {$, 'success': 5, 'warning': 5}}        | relative.warning    | greater than
            measure | {'relative': {$, 'success': 1, 'warning': 5, 'operator': '>'}}  | relative.warning | less than
            measure | {'relative': {$, 'success': 1, 'warning': 5, 'operator': '!='}} | relative.warning | no meaning
            measure | {'relative': {$, 'success': 1.5, 'absolute': true}}  | relative.success    | whole number
            measure | {'relative': {$, 'success': 1, 'look_back': '0 runs'}} | relative.look_back | hours, days or runs
            measure | {'relative': {$, 'success': 1, 'of': 'failing'}}     | relative.of         | Unknown key
            rows    | {'relative': {$, 'success': 1, 'absolute': true}}    | relative.absolute   | is a percentage
            rows    | {'relative': {$, 'success': 1, 'operator': '>='}}    | relative.operator   | only takes
            rows    | {'coverage': 95}                                     | coverage            | percent sign
            rows    | {'coverage': 0.9, 'soft_coverage': '90%'}            | soft_coverage       | must be above
            rows    | {'soft_coverage': '90%'}                             | soft_coverage       | Add a lower
            metric  | {'max': 1, 'coverage': 0.5}                          | coverage            | can only be 1
            metric  | {'adaptive': true}                                   | min                 | needs a limit
            """)
    void refusesByKey(String kind, String json, String key, String says) {
        ThresholdReader reader =
                switch (kind) {
                    case "rows" -> ThresholdReader.forRows();
                    case "metric" -> ThresholdReader.forMetric(Comparison.PERCENTAGE_CHANGE);
                    default -> ThresholdReader.forMeasure(Unit.PLAIN);
                };
        assertThatThrownBy(() -> Thresholds.read(reader, json.replace("$", "'direction': 'changes_by'")))
                .hasMessageContaining(says)
                .isInstanceOfSatisfying(
                        InvalidInput.class,
                        refused -> assertThat(refused.faults())
                                .extracting(Fault::key)
                                .containsExactly(key));
    }
}
