package predictorder.cli.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.StringWriter;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.report.DisplayWidth;
import predictorder.analyzer.report.Language;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Wording;
import predictorder.grammar.syntax.SourceFile;

class ScreenTest {
    private final StringWriter written = new StringWriter();
    private final Screen screen = new Screen(written, Wording.of(Language.EN), false);

    @Test
    void controlAndDirectionCharactersBecomeEscapes() {
        assertEquals("\\x1b[2J\\r\\x9b\\u202e事", SafeText.of("\u001b[2J\r\u009b\u202e事"));
    }

    @Test
    void wideCharactersTakeTwoColumnsAndMarksNone() {
        assertEquals(7, DisplayWidth.of("事件😀e\u0301"));
        assertEquals("事件…", SafeText.of("事件循环", 6));
    }

    @Test
    void caretsLineUpAfterTabsAndWideCharacters() {
        excerpt("\t事件(a, bad)", 8, 11);
        assertEquals("    1 │   事件(a, bad)\n      │           ^^^\n", written.toString());
    }

    @Test
    void aHugeLineIsQuotedOnlyAroundThePlace() {
        excerpt("a;".repeat(1_000_000) + "bad" + ";b".repeat(1_000_000), 2_000_001, 2_000_004);
        List<String> lines = written.toString().lines().toList();
        assertTrue(lines.get(0).length() <= Screen.WIDTH, lines.get(0));
        assertEquals(lines.get(0).indexOf("bad"), lines.get(1).indexOf("^^^"));
    }

    @Test
    void aPlaceAfterTheEndOfItsLineStillGetsACaret() {
        excerpt("f(", 3, 3);
        assertEquals("    1 │ f(\n      │   ^\n", written.toString());
    }

    @Test
    void wrappingKeepsEveryCharacterAndTheWidth() {
        Random random = new Random(2);
        List<String> pieces = List.of("word", " ", "事件", "。", "😀", "\u001b", "x".repeat(30), "\u0301");
        for (int round = 0; round < 300; round++) {
            written.getBuffer().setLength(0);
            String text =
                    random.ints(36, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
            screen.paragraph("  ", Color.PLAIN, text);
            assertEquals(SafeText.of(text).replace(" ", ""), written.toString().replaceAll("[ \n]", ""));
            assertTrue(written.toString().lines().allMatch(line -> DisplayWidth.of(line) <= Screen.WIDTH), text);
        }
    }

    private void excerpt(String line, int column, int endColumn) {
        screen.excerpt(new Place("a.js", 1, column, 1, endColumn), List.of(new SourceFile("a.js", line)), Color.RED);
    }
}
