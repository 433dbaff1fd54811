package predictorder.analyzer.explain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Language;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.report.Wording;

/** Holds docs/reference/rules.md to the traces. */
class RulesPageTest {
    private static final Pattern PROGRAM = Pattern.compile("(?ms)^```(\\w+) (\\w+)\n(.*?)^```$");
    private static final Pattern RULE = Pattern.compile("`([a-z]+\\.[a-z-]+)`(†?)");

    private static String page() throws IOException {
        return Files.readString(Path.of("../docs/reference/rules.md"));
    }

    /** The ids in the first column of the tables. */
    private static Stream<MatchResult> rulesIn(String text) {
        return text.lines()
                .filter(line -> line.startsWith("| `"))
                .flatMap(row -> RULE.matcher(row.split("\\|", -1)[1]).results());
    }

    private static Set<String> rulesUsed(Source source, Options options) {
        Set<String> rules = new TreeSet<>();
        for (Order order : Analyzer.predict(source, options.withTracedOrder(Options.TRACE_ALL))
                .orders()) {
            boolean stopsEarly = order.end().isPartial();
            order.trace().stream()
                    .filter(step -> !stopsEarly || step.kind() != Step.Kind.END)
                    .forEach(step -> rules.add(step.rule()));
        }
        return rules;
    }

    @TestFactory
    Stream<DynamicTest> theProgramsOfEachSectionShowItsRules() throws IOException {
        return Stream.of(page().split("\n## ", -1))
                .filter(section -> PROGRAM.matcher(section).find())
                .map(section ->
                        DynamicTest.dynamicTest(section.lines().findFirst().orElseThrow(), () -> assertShown(section)));
    }

    private static void assertShown(String section) {
        Set<String> shown = new TreeSet<>();
        PROGRAM.matcher(section)
                .results()
                .forEach(program -> shown.addAll(rulesUsed(
                        new Source("example." + program.group(1), program.group(3), Path.of("target/example")),
                        Options.DEFAULTS.withRuntime(
                                JsRuntime.parse(program.group(2)).orElseThrow()))));
        List<String> mismarked = rulesIn(section)
                .filter(rule -> shown.contains(rule.group(1)) != rule.group(2).isEmpty())
                .map(MatchResult::group)
                .toList();
        assertEquals(List.of(), mismarked);
    }

    @Test
    void everyListedRuleExists() throws IOException {
        Object[] arguments = Collections.nCopies(10, "").toArray();
        rulesIn(page())
                .forEach(rule -> assertFalse(
                        Wording.of(Language.EN).text(rule.group(1), arguments).isEmpty()));
    }

    @Test
    void everyRuleInTheTracesOfTheTestDataIsListed() throws IOException {
        Set<String> unlisted = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of("../testdata"))) {
            for (Path file : files.filter(path -> path.toString().matches(".*\\.([cm]?js|html)"))
                    .toList()) {
                Path recording = Path.of(file.toString().replaceFirst("\\.\\w+$", ".observed.json"));
                if (Files.exists(recording)) {
                    JsRuntime runtime =
                            Files.readString(recording).contains("\"chrome\"") ? JsRuntime.CHROME : JsRuntime.NODE;
                    Options options = Options.DEFAULTS.withRuntime(runtime).withBudget(1, 200_000);
                    unlisted.addAll(rulesUsed(new Source(file.toString(), Files.readString(file), file), options));
                }
            }
        }
        rulesIn(page()).forEach(rule -> unlisted.remove(rule.group(1)));
        assertEquals(Set.of(), unlisted, "add these to docs/reference/rules.md");
    }
}
