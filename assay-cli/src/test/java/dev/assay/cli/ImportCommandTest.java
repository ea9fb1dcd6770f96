package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCommandTest {
    private static final String CONTRACT = """
            apiVersion: v3.1.0
            kind: DataContract
            servers:
              - {server: files, type: local, path: "data/{object}.csv"}
              - {server: prod, type: postgres, host: db.example.com, port: 5432, database: shop, schema: sales}
            schema:
              - name: customers
                id: people
                properties:
                  - {name: id, id: key, primaryKey: true, required: true, logicalType: integer}
              - name: Orders
                physicalName: orders
                quality:
                  - {id: between_is_exclusive, metric: rowCount, mustBeBetween: [4, 10]}
                  - {id: enough, metric: rowCount, mustBeBetween: [3, 5]}
                  - {id: at_the_edge_of_a_hole, metric: rowCount, mustNotBeBetween: [4, 10]}
                  - {id: not_four, metric: rowCount, mustNotBe: 4}
                  - {id: pairs, metric: duplicateValues, mustBe: 0, arguments: {properties: [id, status]}}
                  - {type: text, description: Checked by the sales team.}
                  - {type: custom, engine: soda, implementation: anything}
                properties:
                  - name: id
                    unique: true
                    quality:
                      - {id: few_repeats, metric: duplicateValues, mustBeLessOrEqualTo: 25, unit: percent}
                  - name: customer
                    relationships: [{to: schema/people/properties/key}]
                  - name: status
                    enum: [{value: new}, {value: paid}]
                    logicalTypeOptions: {pattern: "[ae]", maxLength: 4}
                    quality:
                      - {id: under_a_quarter, metric: nullValues, mustBeLessThan: 25, unit: percent, severity: warning}
                      - {id: one_odd, metric: invalidValues, arguments: {validValues: [new, paid]}, mustBeLessThan: 2}
                      - {id: blanks, metric: missingValues, arguments: {missingValues: [null, N/A]}, mustBe: 0}
                  - name: amount
                    logicalType: number
                    logicalTypeOptions: {exclusiveMinimum: 0, multipleOf: 0.5}
                    quality:
                      - {id: mean, type: sql, query: "SELECT avg({property}) FROM {object};", mustBeGreaterThan: 2.5}
                      - {id: not_zero, type: sql, query: "SELECT sum({property}) FROM {object}", mustNotBe: 0}
                      - {type: sql, query: "DELETE FROM {object}", mustBe: 0}
                  - {name: day, logicalType: date}
            slaProperties:
              - {property: latency, value: 4, unit: d, element: orders.day}
              - {property: retention, value: 3, unit: y}
            """;

    private static final String DBT = """
            version: 2
            sources:
              - name: shop
                config:
                  loaded_at_field: day
                  freshness: {warn_after: {count: 12, period: hour}, error_after: {count: 7, period: day}}
                tables:
                  - name: orders
                  - {name: customers, freshness: null}
            models:
              - name: orders
                data_tests:
                  - dbt_utils.unique_combination_of_columns: {arguments: {combination_of_columns: [id, amount]}}
                  - dbt_utils.expression_is_true: {expression: "amount < {{ var('most') }}"}
                  - dbt_utils.recency: {field: day, datepart: day, interval: 1, group_by_columns: [status]}
                columns:
                  - name: id
                    tests:
                      - not_null
                      - unique
                      - {name: few_repeats, test_name: unique, config: {error_if: ">1"}}
                      - our_own_test
                  - name: status
                    data_tests:
                      - accepted_values: {values: [new, paid], config: {severity: warn}}
                      - accepted_values: {values: [new, paid], error_if: ">=2", warn_if: ">1"}
                      - not_null: {config: {where: "amount > 0"}}
                      - not_null: {config: {enabled: no}}
                  - name: customer
                    data_tests:
                      - relationships: {to: "source('shop', 'customers')", field: id}
                      - relationships: {name: few_orphans, to: ref('customers'), field: id, config: {severity: warn, warn_if: ">1"}}
                  - name: amount
                    data_tests:
                      - dbt_utils.accepted_range: {min_value: 0, inclusive: false}
                      - dbt_utils.expression_is_true: {name: small, expression: "< 100"}
            """;

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void writeFiles() {
        shell = new Shell(folder)
                .write("contract.yaml", CONTRACT)
                .write("schema.yml", DBT)
                .write("data/customers.csv", "id\n1\n2\n")
                .write("data/orders.csv", """
                id,customer,status,amount,day
                1,1,new,1.5,2026-12-30
                2,2,paid,3.5,2026-12-30
                2,9,lost,5,2026-12-30
                4,1,,0,2026-12-30
                """);
    }

    /** Each check that does not pass, with its outcome. */
    private List<String> alarms() {
        return shell.run("scan --format json")
                .json()
                .get("results")
                .valueStream()
                .filter(result -> !result.get("outcome").asString().equals("pass"))
                .map(result -> result.get("check").asString() + " "
                        + result.get("outcome").asString())
                .toList();
    }

    @Test
    void aContractsChecksGiveTheVerdictsThatItAsksFor() {
        assertThat(shell.run("import contract.yaml -o assay.yaml").expect(0).out())
                .containsSubsequence(
                        "Not carried over",
                        "contract.yaml:19: text of Orders",
                        "another engine",
                        "sql of Orders.amount",
                        "service level retention");
        assertThat(alarms())
                .containsExactlyInAnyOrder(
                        "between_is_exclusive fail",
                        "not_four fail",
                        "id_unique fail",
                        "customer_exists_in fail",
                        "status_expected_values fail",
                        "status_matches_pattern fail",
                        "under_a_quarter warn",
                        "blanks fail",
                        "amount_between fail",
                        "mean fail");
    }

    @Test
    void dbtTestsGiveTheVerdictsThatDbtWould() {
        Shell.Run run = shell.run("import schema.yml --data data -o assay.yaml --format json")
                .expect(0);
        assertThat(run.json().get("skipped"))
                .extracting(skipped -> skipped.get("what").asString())
                .containsExactly(
                        "dbt_utils.expression_is_true of orders",
                        "dbt_utils.recency of orders",
                        "our_own_test of orders.id",
                        "not_null of orders.status");
        assertThat(alarms())
                .containsExactlyInAnyOrder(
                        "day_freshness warn",
                        "id_unique fail",
                        "few_repeats warn",
                        "status_expected_values warn",
                        "customer_exists_in fail",
                        "amount_between fail");
    }

    @Test
    void printsAProjectThatLoadsAndHoldsNoPassword() {
        Shell.Run run = shell.run("import contract.yaml --server prod").expect(0);
        assertThat(run.out())
                .contains(
                        "jdbc:postgresql://db.example.com:5432/shop",
                        "sales.orders",
                        "${WAREHOUSE_PASSWORD",
                        "# Not carried over:");
        assertThat(run.err()).contains("on 2 datasets");
        shell.write("assay.yaml", run.out()).run("validate").expect(0);
    }

    @Test
    void readsTheFormsOfVersionThreePointZero() {
        shell.write("old.yaml", """
                apiVersion: v3.0.2
                schema:
                  - name: orders
                    properties:
                      - {name: amount, logicalTypeOptions: {minimum: 0, maximum: 5, exclusiveMaximum: true}}
                      - {name: status, quality: [{rule: validValues, validValues: [new, paid, lost]}]}
                      - {name: id, quality: [{rule: duplicateCount, mustBeLessThan: 1}]}
                """)
                .run("import old.yaml --data data/{name}.csv -o assay.yaml")
                .expect(0);
        assertThat(alarms()).containsExactly("amount_between fail", "id_unique fail");
    }

    @Test
    void aNestedPropertyIsRequiredOnlyWithinItsObjectAndAMisspeltKeyIsListed() {
        shell.write(
                        "t.jsonl",
                        "{\"id\": 1, \"home\": {\"city\": \"Oslo\", \"zip\": null}}\n{\"id\": 2, \"home\": null}\n{\"id\": 3, \"home\": {\"city\": \"Rome\", \"zip\": 5}}\n")
                .write("nested.yaml", """
                apiVersion: v3.1.0
                schema:
                  - name: t
                    properties:
                      - {name: id, requierd: true}
                      - name: home
                        properties:
                          - {name: city, required: true}
                          - {name: zip, required: true, quality: [{metric: nullValues, mustBe: 2}]}
                """);
        assertThat(shell.run("import nested.yaml --data t.jsonl -o assay.yaml")
                        .expect(0)
                        .out())
                .contains("requierd of t.id", "Did you mean 'required'?");
        assertThat(alarms()).containsExactly("home.zip_not_null fail");
    }

    @Test
    void refusesOtherFilesAndNeverOverwrites() {
        assertThat(shell.run("import schema.yml -o contract.yaml").expect(2).err())
                .contains("never writes over");
        assertThat(shell.run("import data/orders.csv").expect(2).err()).contains("is neither");
        assertThat(shell.write("v2.yaml", "kind: DataContract\napiVersion: v2.2.2\n")
                        .run("import v2.yaml")
                        .expect(2)
                        .err())
                .contains("v2.yaml:2", "only version 3");
        assertThat(shell.write("bad.yml", "models:\n  - description: x\n")
                        .run("import bad.yml")
                        .expect(2)
                        .err())
                .contains("bad.yml:2", "'name' is missing");
        shell.run("import absent.yml").expect(2);
    }
}
