package predictorder.javascript.regex;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import predictorder.cli.Programs;

/** A translated pattern finds on Node what the pattern itself finds on the JDK. */
class TranslationTest {
    private static final List<String> SETS = List.of(
            "a",
            "B",
            "é",
            ".",
            "\\.",
            "\\d",
            "\\S",
            "\\h",
            "\\w",
            "\\n",
            "\\p{L}",
            "\\P{ASCII}",
            "\\p{IsHan}",
            "\\p{XDigit}",
            "[a-c]",
            "[^a\\s]",
            "[^\\Sa]",
            "[]a-]",
            "[a[0-9]]",
            "[\\p{L}&&[^b]]",
            "\\x41",
            "\\Q+\\E");
    private static final List<String> PLACES = List.of("^", "$", "\\A", "\\z", "\\Z", "(?=a)", "(?<!b)", "(?:\\R)");
    private static final List<String> REPEATS = List.of("", "", "", "*", "+", "?", "*+", "++", "+?", "{1,2}", "{2,}+");
    private static final List<String> FLAGS = List.of("", "", "(?i)", "(?iu)", "(?m)", "(?s)");
    private static final List<String> GROUPS = List.of("(", "(?:", "(?>", "(?-i:", "(?s:");
    private static final String CHARACTERS = "aaAbBcéÉ完1 \t\n\r.+]-\u00a0";
    private static final String SEARCH = """
            const cases = JSON.parse(require('fs').readFileSync(0, 'utf8'));
            console.log(JSON.stringify(cases.map(([source, text]) => {
              const found = new RegExp(source, 'u').exec(text);
              return found ? `${found.index}+${found[0].length}` : '';
            })));
            """;

    private final Random random = new Random(18);

    @Test
    void onGeneratedPatterns() throws IOException {
        List<List<String>> translated = new ArrayList<>();
        List<String> names = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        while (expected.size() < 3000) {
            String pattern = oneOf(FLAGS) + sequence(2);
            String text = text();
            Matcher found = Pattern.compile(pattern).matcher(text);
            expected.add(found.find() ? found.start() + "+" + found.group().length() : "");
            translated.add(List.of(new Translation(pattern).source, text));
            names.add(pattern + " in <" + text + ">");
        }
        ObjectMapper json = new ObjectMapper();
        Process node = new ProcessBuilder(Programs.find("node"), "-e", SEARCH)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (OutputStream in = node.getOutputStream()) {
            json.writeValue(in, translated);
        }
        String[] results = json.readValue(node.getInputStream(), String[].class);
        for (int i = 0; i < expected.size(); i++) {
            assertEquals(expected.get(i), results[i], names.get(i));
        }
    }

    /** Groups are not repeated: the two engines treat a round that matches nothing differently. */
    private String sequence(int depth) {
        StringBuilder pattern = new StringBuilder();
        for (int parts = 1 + random.nextInt(3); parts > 0; parts--) {
            int kind = random.nextInt(depth == 0 ? 5 : 6);
            if (kind == 5) {
                pattern.append(oneOf(GROUPS) + sequence(depth - 1) + "|" + sequence(depth - 1) + ")");
            } else {
                pattern.append(kind == 4 ? oneOf(PLACES) : oneOf(SETS) + oneOf(REPEATS));
            }
        }
        return pattern.toString();
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(9), 0, CHARACTERS.length()).forEach(i -> text.append(CHARACTERS.charAt(i)));
        return text.toString();
    }

    private String oneOf(List<String> options) {
        return options.get(random.nextInt(options.size()));
    }
}
