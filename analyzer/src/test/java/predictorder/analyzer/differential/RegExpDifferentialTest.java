package predictorder.analyzer.differential;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.builtins.support.LibraryChange;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;

/**
 * Compares the matches and errors of random regular expressions with a real Node. {@code -Dprograms} sets how many
 * thousands there are, {@code -Dseed} the first seed and {@code -Dnode} the executable.
 */
class RegExpDifferentialTest {
    private static final List<Integer> NODES_WITH_OUR_UNICODE = List.of(22, 24, 26);
    private static final long PROGRAMS = Long.getLong("programs", 2);
    private static final long FIRST_SEED = Long.getLong("seed", 1);
    private static final int PATTERNS_PER_PROGRAM = 1000;

    /** Now and then a pattern backtracks for seconds. */
    private static final int STEPS = 500_000_000;

    private static final String CHECK = """
            function check(source, flags, ...texts) {
              let results;
              try {
                const pattern = new RegExp(source, flags);
                results = texts.map((text, start) => {
                  pattern.lastIndex = start;
                  const match = pattern.exec(text);
                  return [text, match && [match.index, ...match, match.groups, match.indices], pattern.lastIndex];
                });
                results.push(texts[0].replace(pattern, '<$&$1>'), texts[1].match(pattern), texts[2].split(pattern));
              } catch (error) {
                results = error.message;
              }
              console.log(JSON.stringify([source, flags, results]));
            }
            """;

    @Test
    void randomPatternsMatchAsOnNode(@TempDir Path folder) {
        Optional<RealNode> found = RealNode.find()
                .filter(node -> NODES_WITH_OUR_UNICODE.contains(node.runtime().major()));
        assumeTrue(found.isPresent(), "none of Node " + NODES_WITH_OUR_UNICODE + " is installed");
        RealNode node = found.orElseThrow();
        Options options = Options.DEFAULTS
                .withRuntime(node.runtime())
                .withTracedOrder(Options.TRACE_NONE)
                .withBudget(1, STEPS);
        List<String> differences = new ArrayList<>();
        for (long seed = FIRST_SEED; seed < FIRST_SEED + PROGRAMS; seed++) {
            Source source = Source.of("patterns-" + seed + ".js", program(new RandomPatterns(seed), node.runtime()));
            Prediction prediction = Analyzer.predict(source, options);
            assertEquals(Prediction.Verdict.ONE_ORDER, prediction.verdict(), "" + prediction.diagnostics());
            List<String> real = node.run(source, folder).lines();
            assertEquals(PATTERNS_PER_PROGRAM, real.size());
            for (int i = 0; i < real.size(); i++) {
                String predicted = prediction.orders().get(0).output().get(i).text();
                if (!predicted.equals(real.get(i))) {
                    differences.add("%nNode: %s%nours: %s".formatted(real.get(i), predicted));
                }
            }
        }
        assertEquals(List.of(), differences);
    }

    private static String program(RandomPatterns random, JsRuntime runtime) {
        StringBuilder program = new StringBuilder(CHECK);
        for (int i = 0; i < PATTERNS_PER_PROGRAM; i++) {
            String flags = random.nextFlags();
            String pattern = random.pattern();
            if (pattern.contains("|") && !runtime.has(LibraryChange.REGEXP_CONFINES_MODIFIERS)) {
                pattern = pattern.replace("i:", "m:");
            }
            program.append(List.of(pattern, flags, random.text(), random.text(), random.text()).stream()
                    .map(RegExpDifferentialTest::literal)
                    .collect(Collectors.joining(", ", "check(", ");\n")));
        }
        return program.toString();
    }

    private static String literal(String text) {
        return text.chars().mapToObj("\\u%04x"::formatted).collect(Collectors.joining("", "'", "'"));
    }
}
