package predictorder.cli.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import predictorder.cli.CliRun;

class SheetCheckTest {
    private static final String PROGRAM = "setTimeout(() => console.log('late')); console.log('early');";

    @TempDir
    Path folder;

    private CliRun check(byte[] sheet, String... more) throws IOException {
        String file = Files.write(folder.resolve("class.csv"), sheet).toString();
        List<String> words = new ArrayList<>(List.of("check", "-e", PROGRAM, "--answer-sheet", file));
        words.addAll(List.of(more));
        return CliRun.of(words.toArray(String[]::new));
    }

    private CliRun check(String sheet, String... more) throws IOException {
        return check(sheet.getBytes(StandardCharsets.UTF_8), more);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,answer\nAnn,\"early, late\"\nBo,\"late\nearly\"\n",
                "\uFEFF姓名,第一题\r\nAnn,early，late\r\nBo,late、early\r\n",
                "序号,1、您的姓名：,2、输出顺序\n1,Ann,early┋late\n2,Bo,late┋early\n",
                "Name;Q1\nAnn;early, late\nBo;late, early",
                "sep=|\nName|Q1\nAnn|early, late\nBo|late, early",
                "name\tQ1\nAnn\t\"early\", \"late\"\nBo\tlate early\n",
                "Quiz, week 3;;\n\nNo;Name;Q1\n1;Ann;early late\n;;\n2;Bo;late early\n",
                "Time,Name,Sure?,What is it?\n9:10,Ann,5,early late\n9:12,Bo,3,late early\n"
            })
    void readsASheetHoweverItWasExported(String sheet) throws IOException {
        CliRun run = check(sheet, "--json");
        assertEquals(
                List.of("Ann correct", "Bo wrong"),
                run.reports().stream()
                        .map(row -> row.get("student").asText() + " "
                                + row.get("verdict").asText())
                        .toList());
        assertEquals(1, run.status());
    }

    @Test
    void theCommonestMistakeComesFirstWithItsRule() throws IOException {
        String out = check("name,answer\nAnn,early\nBo,late early\nCy,late -> early\n")
                .out();
        assertTrue(out.matches("(?s).*2×  entry 1 is \"late\".*Rule: why\\..*1×  the answer stops.*"), out);
    }

    @Test
    void writtenCellsStayTextAndASecondRunChangesNothing() throws IOException {
        String marked = check("name;answer;points\n=A1;early late;-1\n", "--format", "csv")
                .out();
        assertEquals("""
                \uFEFF"name";"answer";"points";"verdict";"mistake"\r
                "'=A1";"early late";"-1";"correct";""\r
                """, marked);
        assertEquals(marked, check(marked, "--format", "csv").out());
    }

    @Test
    void twoColumnsOfAnswersNeedAName() throws IOException {
        String sheet = "name,First,Second\nAnn,late early,early late\n";
        assertRefused(check(sheet), "--answer-column: \"First\", \"Second\"");
        assertRefused(check(sheet, "--answer-column", "Third"), "no column \"Third\"");
        assertEquals(0, check(sheet, "--answer-column", "second").status());
    }

    @Test
    void aSheetThatCannotBeReadSaysHowToMendIt() throws IOException {
        assertRefused(check("PK\3\4"), "is a workbook");
        assertRefused(check("name,answer\n".getBytes(StandardCharsets.UTF_16)), "CSV UTF-8");
        assertRefused(check("name,answer\nAnn,early, late\n"), "row 2: there are more cells");
        assertRefused(check("name,answer\nAnn,early late\nBo,\"late\n"), "row 3: a quoted cell");
        assertRefused(check("Ann,early late\nBo,late early\n"), "row of headers");
        assertRefused(check(""), "has no answers");
    }

    private static void assertRefused(CliRun run, String message) {
        assertEquals(2, run.status());
        assertTrue(run.err().contains(message), run.err());
    }
}
