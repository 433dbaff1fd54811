package predictorder.analyzer.testing.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.TestReport;

/**
 * Compares matchers, mocks and fake timers with results that were recorded from Jest 30.5, Vitest 5.1 and Node 24. To
 * record a new case, run a file that is put together as here with the real runner.
 */
class RecordedKitTest {
    private static final int CASES_PER_FILE = 12;
    private static final String SEPARATOR = " // ";

    @Test
    void jest() throws IOException {
        compare(
                "jest",
                "const { test } = require('@jest/globals'); const tool = jest; const cleanUp = tool.useRealTimers;");
    }

    @Test
    void vitest() throws IOException {
        compare("vitest", "import { expect, test, vi as tool } from 'vitest'; const cleanUp = tool.useRealTimers;");
    }

    @Test
    void node() throws IOException {
        compare("node", "const { mock, test } = require('node:test'); const cleanUp = () => mock.reset();");
    }

    private static void compare(String runner, String header) throws IOException {
        List<String> lines = read(runner + ".txt").lines().toList();
        List<String> differences = new ArrayList<>();
        for (int first = 0; first < lines.size(); first += CASES_PER_FILE) {
            List<String> cases = lines.subList(first, Math.min(lines.size(), first + CASES_PER_FILE));
            StringBuilder text = new StringBuilder(header + "\n" + read("prelude.js"));
            for (int i = 0; i < cases.size(); i++) {
                text.append("check('%d', async () => { %s });\n"
                        .formatted(i, cases.get(i).split(SEPARATOR, -1)[0]));
            }
            TestReport report = Analyzer.judgeTests(Source.of("cases.test.js", text.toString()), Options.DEFAULTS);
            assertEquals(
                    cases.size(),
                    report.tests().size(),
                    () -> report.diagnostics().toString());
            for (int i = 0; i < cases.size(); i++) {
                TestReport.Test test = report.tests().get(i);
                String result = test.verdict() == TestReport.Verdict.FAILS && test.failure() != null
                        ? test.failure().message()
                        : test.verdict() + " " + test.reason();
                if (!result.equals("Error: <" + cases.get(i).split(SEPARATOR, -1)[1] + ">")) {
                    differences.add(cases.get(i) + "\n    but " + result + "\n");
                }
            }
        }
        assertEquals("", String.join("", differences));
    }

    private static String read(String name) throws IOException {
        try (InputStream stream =
                Objects.requireNonNull(RecordedKitTest.class.getResourceAsStream("/test-kit/" + name))) {
            return new String(stream.readAllBytes(), UTF_8);
        }
    }
}
