package predictorder.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.JsObject;

/** Holds the boundaries that docs/architecture.md describes. */
class LayersTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/") && !location.contains("-tests.jar"))
            .importPackages("predictorder");

    private static final List<String> LAYERS = List.of(
            "predictorder.grammar..",
            "predictorder.analyzer.report..",
            "predictorder.analyzer.run..",
            "predictorder.analyzer.value..",
            "predictorder.analyzer.interpreter..",
            "predictorder.analyzer.builtins..",
            "predictorder.analyzer.loop..",
            "predictorder.analyzer.resolve..",
            "predictorder.analyzer.web..",
            "predictorder.analyzer.node..",
            "predictorder.analyzer.browser..",
            "predictorder.analyzer.testing..",
            "predictorder.analyzer.explore..",
            "predictorder.analyzer.explain..",
            "predictorder.analyzer",
            "predictorder.cli..");

    @Test
    void aLayerUsesOnlyThoseBeforeIt() {
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            forbid(LAYERS.get(i), LAYERS.subList(i + 1, LAYERS.size()).toArray(String[]::new));
        }
    }

    @Test
    void noPackageIsInACycle() {
        slices().matching("predictorder.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void noTwoClassesShareAName() {
        Map<String, List<String>> byName = CLASSES.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                .collect(groupingBy(JavaClass::getSimpleName, mapping(JavaClass::getName, toList())));
        assertEquals(
                List.of(),
                byName.values().stream().filter(names -> names.size() > 1).toList());
    }

    @Test
    void theModelTellsVersionsApartOnlyThroughItsTables() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..explain.compare..", "predictorder.cli..")
                .and()
                .haveNameNotMatching(".*(Change|Releases|ApiCatalog|JsRuntime|NodeNavigator)(\\$.*)?")
                .should()
                .callMethod(JsRuntime.class, "major")
                .check(CLASSES);
    }

    @Test
    void anObjectWithAStoreOfItsOwnReportsItsWritesToTheReducedSearch() {
        List<String> writes = List.of("set", "setIndex", "define", "delete");
        List<String> reports = List.of("touchHost", "note", "set", "define", "delete", "setThrough");
        List<String> silent = CLASSES.stream()
                .filter(type -> type.isAssignableTo(JsObject.class))
                .filter(type -> type.getMethods().stream().anyMatch(method -> writes.contains(method.getName())))
                .filter(type ->
                        type.getMethodCallsFromSelf().stream().noneMatch(call -> reports.contains(call.getName())))
                .map(JavaClass::getSimpleName)
                .toList();
        assertEquals(List.of(), silent);
    }

    @Test
    void everyClassBelongsToALayer() {
        noClasses()
                .should()
                .resideOutsideOfPackages(LAYERS.toArray(String[]::new))
                .check(CLASSES);
    }

    @Test
    void theBrowserDoesNotUseNode() {
        forbid("predictorder.analyzer.browser..", "predictorder.analyzer.node..");
    }

    @Test
    void onlyTheJavaScriptParserUsesGraal() {
        noClasses()
                .that()
                .resideOutsideOfPackage("predictorder.grammar.javascript..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("com.oracle..", "org.graalvm..")
                .check(CLASSES);
    }

    @Test
    void onlyTheCommandLinePrints() {
        noClasses()
                .that()
                .resideOutsideOfPackage("predictorder.cli..")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .check(CLASSES);
    }

    @Test
    void nothingOpensASocketOrStartsAProcess() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.lang\\.Process.*"
                        + "|java\\.net\\.(http\\..*|.*Socket|.*Connection)|java\\.nio\\..*SocketChannel")
                .check(CLASSES);
    }

    @Test
    void staticFieldsAreFinalBecauseAnalysesRunSideBySide() {
        // ANTLR generates the lexer.
        fields().that()
                .areStatic()
                .and()
                .areDeclaredInClassesThat()
                .haveSimpleNameNotEndingWith("Lexer")
                .should()
                .beFinal()
                .check(CLASSES);
    }

    private static void forbid(String user, String... used) {
        noClasses()
                .that()
                .resideInAPackage(user)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(used)
                .allowEmptyShould(true)
                .check(CLASSES);
    }
}
