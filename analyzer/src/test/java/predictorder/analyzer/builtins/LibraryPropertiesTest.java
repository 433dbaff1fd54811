package predictorder.analyzer.builtins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Orders;
import predictorder.analyzer.builtins.number.HalfFloats;
import predictorder.analyzer.report.OutputEntry;

/** Laws of the library, on seeded random input. The JDK and Jackson are the judges. */
class LibraryPropertiesTest {
    private static final ObjectMapper JACKSON = new ObjectMapper();
    private static final int ROUNDS = 200;

    private final Random random = new Random(2024);

    /** What each expression prints. */
    private static List<String> printed(List<String> expressions) {
        String program = expressions.stream().map("console.log(%s);"::formatted).collect(Collectors.joining("\n"));
        List<String> lines = Orders.predict(program).orders().get(0).output().stream()
                .map(OutputEntry::text)
                .toList();
        assertEquals(expressions.size(), lines.size());
        return lines;
    }

    private double anyNumber() {
        return Math.scalb(random.nextDouble() - 0.5, random.nextInt(-60, 60));
    }

    @Test
    void everyNotationReadsBackAsTheSameNumber() {
        List<Double> numbers =
                IntStream.range(0, ROUNDS).mapToObj(round -> anyNumber()).toList();
        for (String notation : List.of("toString()", "toExponential()", "toPrecision(17)", "toFixed(100)")) {
            List<String> texts = printed(numbers.stream()
                    .map(number -> "(" + number + ")." + notation)
                    .toList());
            assertEquals(numbers, texts.stream().map(Double::valueOf).toList(), notation);
        }
    }

    @Test
    void hexadecimalDigitsAreExact() {
        List<Double> numbers = IntStream.range(0, ROUNDS)
                .mapToObj(round -> Math.abs(anyNumber()))
                .toList();
        List<String> texts = printed(
                numbers.stream().map(number -> "(" + number + ").toString(16)").toList());
        assertEquals(
                numbers,
                texts.stream().map(text -> Double.valueOf("0x" + text + "p0")).toList());
    }

    @Test
    void everyHalfFloatSurvivesTheRoundTrip() {
        for (int bits = 0; bits <= 0xFFFF; bits++) {
            double number = HalfFloats.fromBits(bits);
            assertTrue(Double.isNaN(number) || HalfFloats.toBits(number) == bits, Integer.toHexString(bits));
        }
    }

    @Test
    void jsonSurvivesParsingAndWriting() throws IOException {
        List<String> documents = new ArrayList<>();
        List<String> expressions = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            String document = JACKSON.writeValueAsString(anyJson(3));
            documents.add(document);
            expressions.add("JSON.stringify(JSON.parse(%s), null, %d)"
                    .formatted(JACKSON.writeValueAsString(document), round % 3));
        }
        List<String> written = printed(expressions);
        for (int round = 0; round < ROUNDS; round++) {
            assertEquals(JACKSON.readTree(documents.get(round)), JACKSON.readTree(written.get(round)));
        }
    }

    private Object anyJson(int depth) {
        return switch (random.nextInt(depth == 0 ? 3 : 5)) {
            case 0 -> random.nextBoolean();
            case 1 -> random.nextInt(-1000, 1000) + 0.25;
            case 2 -> anyText();
            case 3 ->
                IntStream.range(0, random.nextInt(4))
                        .mapToObj(index -> anyJson(depth - 1))
                        .toList();
            default -> Map.of(anyText(), anyJson(depth - 1));
        };
    }

    private String anyText() {
        List<String> characters = List.of("a", "\"", "\\", "/", "\n", "\0", "\u001f", "é", "汉", "😀");
        return random.ints(random.nextInt(6), 0, characters.size())
                .mapToObj(characters::get)
                .collect(Collectors.joining());
    }

    @Test
    void sortingIsStableAtEveryLength() {
        List<String> expressions = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        for (int length = 0; length < ROUNDS; length++) {
            List<Integer> numbers = random.ints(length, 0, 1000).boxed().toList();
            expressions.add(numbers + ".sort((a, b) => a % 10 - b % 10).join()");
            expected.add(joined(numbers.stream()
                    .sorted(Comparator.comparing(number -> number % 10))
                    .toList()));
        }
        assertEquals(expected, printed(expressions));
    }

    @Test
    void anArrayIsEditedAsAListIs() {
        List<Integer> list = new ArrayList<>(IntStream.range(0, 150).boxed().toList());
        List<String> expressions = new ArrayList<>(List.of("(array = " + list + ").join()"));
        List<String> expected = new ArrayList<>(List.of(joined(list)));
        for (int round = 0; round < 3 * ROUNDS; round++) {
            int start = random.nextBoolean() ? 0 : random.nextInt(list.size() + 1);
            int count = Math.min(random.nextInt(3), list.size() - start);
            List<Integer> items =
                    random.ints(random.nextInt(3), 0, 1000).boxed().toList();
            list.subList(start, start + count).clear();
            list.addAll(start, items);
            expressions.add("(array.splice(%d, %d, ...%s), array.join())".formatted(start, count, items));
            expected.add(joined(list));
        }
        assertEquals(expected, printed(expressions));
    }

    private static String joined(List<Integer> numbers) {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining(","));
    }
}
