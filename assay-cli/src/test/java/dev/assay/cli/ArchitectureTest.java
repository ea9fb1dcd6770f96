package dev.assay.cli;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds the arrows of docs/architecture.md. A class belongs to the module whose folder it was built in. */
class ArchitectureTest {
    private static final Pattern TEST_CODE =
            Pattern.compile(".*/assay-[a-z]+/(target/)?(test(-classes)?/|[^/]*-tests\\.jar).*");

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption((Location location) -> !location.matches(TEST_CODE))
            .importPackages("dev.assay");

    @Test
    void modulesDependOnCoreAloneAndOnlyTheCommandLineJoinsThem() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("core")
                .definedBy(inModule("core"))
                .layer("engines")
                .definedBy(inModule("engines"))
                .layer("store")
                .definedBy(inModule("store"))
                .layer("server")
                .definedBy(inModule("server"))
                .layer("cli")
                .definedBy(inModule("cli"))
                .whereLayer("core")
                .mayNotAccessAnyLayer()
                .whereLayer("engines")
                .mayOnlyAccessLayers("core")
                .whereLayer("store")
                .mayOnlyAccessLayers("core")
                .whereLayer("server")
                .mayOnlyAccessLayers("core")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .check(PRODUCT);
    }

    @Test
    void rulesAndThresholdsKnowNoDatabase() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.assay.rule..", "dev.assay.threshold..")
                .should()
                .dependOnClassesThat(resideInAnyPackage("java.sql..", "javax.sql..")
                        .or(inModule("engines"))
                        .or(inModule("store")))
                .check(PRODUCT);
    }

    @Test
    void sqlKnowsNoRule() {
        noClasses()
                .that(resideInAPackage("dev.assay.sql..").or(inModule("engines")))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.assay.rule..")
                .check(PRODUCT);
    }

    @Test
    void eachFrameworkStaysInItsModule() {
        onlyIn("cli", "picocli..");
        onlyIn("server", "io.javalin..");
    }

    private static void onlyIn(String module, String library) {
        noClasses()
                .that(not(inModule(module)))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(PRODUCT);
    }

    private static DescribedPredicate<JavaClass> inModule(String module) {
        Pattern folder = Pattern.compile(".*/assay-" + module + "/(?!.*/assay-[a-z]+/).*");
        return DescribedPredicate.describe(
                "are in assay-" + module,
                type -> type.getSource()
                        .filter(source ->
                                folder.matcher(source.getUri().toString()).matches())
                        .isPresent());
    }
}
