package predictorder.analyzer.explain.races;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;

/** In a harmful program, a comment with the code of the finding ends the line that the finding must be on. */
class SilentRacesTest {
    private static final Path PROGRAMS = Path.of("src", "test", "resources", "silent-races");
    private static final String COUNTER = """
            let count = 0;
            async function add(wait) {
              const before = count;
              await wait();
              count = before + 1;
            }
            """;

    static List<Path> harmful() throws IOException {
        return programsIn("harmful");
    }

    static List<Path> harmless() throws IOException {
        return programsIn("harmless");
    }

    private static List<Path> programsIn(String folder) throws IOException {
        try (Stream<Path> files = Files.list(PROGRAMS.resolve(folder))) {
            return files.sorted().toList();
        }
    }

    private static Prediction predict(String name, String text) {
        return Analyzer.predict(Source.of(name, text), Options.DEFAULTS.withTracedOrder(Options.TRACE_NONE));
    }

    private static List<Diagnostic> races(Prediction prediction) {
        return prediction.diagnostics().stream()
                .filter(Diagnostic::isSilentRace)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("harmful")
    void findsTheHarmOnItsLine(Path program) throws IOException {
        String text = Files.readString(program);
        List<String> lines = text.lines().toList();
        List<Diagnostic> found = races(predict(program.getFileName().toString(), text));
        assertTrue(
                found.stream().anyMatch(race -> lines.get(race.at().line() - 1).endsWith("// " + race.code())),
                found.toString());
        found.forEach(race -> assertFalse(race.related().isEmpty(), race.message()));
    }

    @ParameterizedTest
    @MethodSource("harmless")
    void leavesWorkThatCommutesAlone(Path program) throws IOException {
        Prediction prediction = predict(program.getFileName().toString(), Files.readString(program));
        assertFalse(prediction.certainty().isPartial());
        assertEquals(List.of(), races(prediction));
    }

    @Test
    void givesTheStepsAndTheOtherPlaces() {
        Diagnostic race = races(predict("main.js", COUNTER + "add(() => 0);\nadd(() => 0);"))
                .get(0);
        assertTrue(race.message().startsWith("an update of count is lost: line 3 reads it"), race.message());
        assertEquals(List.of(3, 8), race.related().stream().map(Place::line).toList());
    }

    @Test
    void restsOnNoGuess() {
        String wait = "const wait = () => new Promise(done => require('absent')(done)); add(wait); add(wait);";
        assertEquals(List.of(), races(predict("main.js", COUNTER + wait)));
    }
}
