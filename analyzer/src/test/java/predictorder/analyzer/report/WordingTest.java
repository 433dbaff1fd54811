package predictorder.analyzer.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class WordingTest {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d}");

    @TestFactory
    List<DynamicTest> bothLanguagesHaveTheSameKeysAndPlaceholders() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (String module : List.of("analyzer", "cli")) {
            try (Stream<Path> files = Files.list(Path.of("..", module, "src/main/resources/wording"))) {
                files.map(file -> file.toString().replaceFirst("\\.(en|zh)\\.properties$", ""))
                        .distinct()
                        .forEach(topic -> tests.add(DynamicTest.dynamicTest(topic, () -> compare(topic))));
            }
        }
        return tests;
    }

    private static void compare(String topic) throws IOException {
        Set<String> english = signatures(Path.of(topic + ".en.properties"));
        Set<String> chinese = signatures(Path.of(topic + ".zh.properties"));
        assertEquals(
                List.of(),
                english.stream().filter(key -> !chinese.contains(key)).toList(),
                "only in English");
        assertEquals(
                List.of(),
                chinese.stream().filter(key -> !english.contains(key)).toList(),
                "only in Chinese");
    }

    private static Set<String> signatures(Path file) throws IOException {
        Properties sentences = new Properties() {
            @Override
            public synchronized Object put(Object key, Object text) {
                assertNull(super.put(key, text), key + " stands twice in " + file);
                return text;
            }
        };
        try (Reader reader = Files.newBufferedReader(file)) {
            sentences.load(reader);
        }
        Set<String> signatures = new TreeSet<>();
        sentences.forEach((key, text) -> signatures.add(key + " "
                + PLACEHOLDER
                        .matcher((String) text)
                        .results()
                        .map(MatchResult::group)
                        .distinct()
                        .sorted()
                        .toList()));
        return signatures;
    }
}
