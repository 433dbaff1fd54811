package predictorder.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import predictorder.cli.CliRun;

/** Files as people save them, and code as they paste it. */
class InputTest {
    private static final Charset GBK = Charset.forName("GBK");

    @TempDir
    Path folder;

    private String file(String name, String text, Charset charset) throws IOException {
        return Files.writeString(folder.resolve(name), text, charset).toString();
    }

    private String file(String name, String text) throws IOException {
        return file(name, text, StandardCharsets.UTF_8);
    }

    private static String place(JsonNode at) {
        return at.get("line") + ":" + at.get("column") + "-" + at.get("endLine") + ":" + at.get("endColumn");
    }

    private static void assertWarns(String entry, int status, String culprit, String place) throws IOException {
        CliRun run = CliRun.of("--json", entry);
        assertEquals(status, run.status(), run.out());
        for (JsonNode diagnostic : run.reports().get(0).get("diagnostics")) {
            if (diagnostic.get("code").asText().equals("not-utf8")) {
                assertEquals("warning", diagnostic.get("severity").asText());
                assertTrue(diagnostic.get("message").asText().contains("Save the file as UTF-8"));
                assertEquals(culprit, diagnostic.at("/at/file").asText());
                assertEquals(place, place(diagnostic.get("at")));
                return;
            }
        }
        throw new AssertionError(run.out());
    }

    @Test
    void aNameThatCannotBeThatOfAFileIsRefused() throws IOException {
        for (CliRun run : List.of(CliRun.of(file("a.js", "1") + "/"), CliRun.of("-", "--stdin-filename", "."))) {
            assertEquals(2, run.status());
            assertTrue(run.err().contains("no such file"), run.err());
        }
    }

    @Test
    void aProgramThatIsNotUtf8GetsAWarningAndAPartialAnswer() throws IOException {
        String script = file("gbk.js", "console.log(1);\nconsole.log('开始');", GBK);
        assertWarns(script, 3, script, "2:14-2:15");
        assertWarns(file("main.js", "require('./gbk.js');"), 3, script, "2:14-2:15");
        assertWarns(file("main.html", "<script src=gbk.js></script>"), 3, script, "2:14-2:15");
        String page = file("gbk.html", "<meta charset=gbk>\n<script>console.log('开始'.length)</script>", GBK);
        assertWarns(page, 3, page, "2:22-2:23");
        String wide = file("wide.js", "\uFEFFconsole.log(1);", StandardCharsets.UTF_16LE);
        assertWarns(wide, 2, wide, "1:1-1:2");
        assertEquals(3, CliRun.of("check", script, "--answer", "1, 开始").status());
    }

    @Test
    void inACommentSuchBytesLeaveTheAnswerCertain() throws IOException {
        String script = file("comment.js", "// 开始\nconsole.log(1); /* 结束 */", GBK);
        assertWarns(script, 0, script, "1:4-1:5");
    }

    @Test
    void aReplacementCharacterThatIsWrittenInUtf8IsOrdinaryText() throws IOException {
        CliRun run = CliRun.of("--json", file("sign.js", "console.log('\uFFFD');"));
        assertEquals(0, run.status());
        assertEquals(0, run.reports().get(0).get("diagnostics").size());
    }

    @Test
    void answersAndDocumentsThatAreNotUtf8AreRefused() throws IOException {
        String answer = file("answer.txt", "\uFEFFa\r\nb\r\n", StandardCharsets.UTF_16LE);
        CliRun run = CliRun.of("check", "-e", "console.log('a'); console.log('b');", "--answer-file", answer);
        assertEquals(2, run.status());
        assertTrue(run.err().contains("answer.txt:1:1: this is not UTF-8"), run.err());

        run = CliRun.of("check", file("quiz.md", "```js\nconsole.log(1)\n```\n输出：1\n", GBK));
        assertEquals(2, run.status());
        assertTrue(run.err().contains("quiz.md:4:1: this is not UTF-8"), run.err());
    }

    @Test
    void aByteOrderMarkAndCrlfChangeNothing() throws IOException {
        List<String> reports = new ArrayList<>();
        for (boolean windows : List.of(false, true)) {
            UnaryOperator<String> saved = text -> windows ? "\uFEFF" + text.replace("\n", "\r\n") : text;
            file("lib.js", saved.apply("console.log(`a\nb`.length);\n"));
            file("data.json", saved.apply("[\n1]\n"));
            String script = file("main.js", saved.apply("require('./lib.js');\nconsole.log(require('./data.json'));"));
            String page = file("page.html", saved.apply("""
                    <body title="a
                    b" onload="0;
                      console.log(document.body.title.length)"><script src=lib.js></script>
                    """));
            String quiz = file("quiz.md", saved.apply("```js\nconsole.log(1)\n```\n\nOutput: 1\n"));
            CliRun predicted = CliRun.of("--json", script, page);
            CliRun checked = CliRun.of("check", "--json", quiz);
            assertEquals(List.of(0, 0), List.of(predicted.status(), checked.status()));
            reports.add(predicted.out() + checked.out());
        }
        assertEquals(reports.get(0), reports.get(1));
    }

    @Test
    void placesInAHandlerAreThoseOfTheTextAsWritten() throws IOException {
        assertHandlerPrintsAt("2:28-2:42", "<!doctype html>\n<body onload=\"&quot;&quot;;console.log(1)\">");
        assertHandlerPrintsAt("1:15-1:39", "<body onload=\"console.log(&#39;a&#39;)\">");
        assertHandlerPrintsAt("1:34-1:48", "<body onload='0;&#10;1&&2&amp;&3;console.log(1)'>");
    }

    private void assertHandlerPrintsAt(String place, String page) throws IOException {
        JsonNode report = CliRun.of("--json", file("page.html", page)).reports().get(0);
        assertEquals(place, place(report.at("/orders/0/output/0/at")));
    }

    @Test
    void whatWasPastedWithTheCodeIsNamed() {
        assertRejected("line number", "1  console.log('a');\n2  console.log('b');\n");
        assertRejected("&gt; is an HTML entity", "setTimeout(() =&gt; console.log('a'));");
        assertRejected("\">\" is the prompt", "> console.log('a')");
        assertRejected("U+200B ZERO WIDTH SPACE", "console.log('a');\u200B");
    }

    private static void assertRejected(String message, String code) {
        CliRun run = CliRun.withStdin(code, "-");
        assertEquals(2, run.status());
        assertTrue(run.err().contains(message), run.err());
    }
}
