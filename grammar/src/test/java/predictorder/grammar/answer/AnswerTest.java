package predictorder.grammar.answer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AnswerTest {
    private static final List<String> PIECES = List.of(
            "after", "the", "3", "three", "s", "later", "times", "x", "个", "case", "or", "(", ")", ":", "output",
            "node", "before", "\n", "-", "->", "//", "*", "word", "字", "…", "not", "\"", "😀", "[", "]", "1.", "+");

    @Test
    void everyTextParsesAndItsMarksLieInsideIt() {
        Random random = new Random(1);
        for (int round = 0; round < 5000; round++) {
            StringBuilder text = new StringBuilder();
            for (int i = random.nextInt(12); i > 0; i--) {
                text.append(PIECES.get(random.nextInt(PIECES.size()))).append(random.nextBoolean() ? " " : "");
            }
            for (MarkedText reading : Answer.read(text.toString()).readings()) {
                for (Mark mark : reading.marks()) {
                    assertTrue(
                            mark.start() < mark.end()
                                    && mark.end() <= reading.text().length(),
                            text::toString);
                }
            }
        }
    }

    @Test
    void headingsNameTheRuntimeOfEachAlternative() {
        List<Answer.Alternative> parts =
                Answer.read("Before Node 11: a\nNode.js v12.18.2 输出：b\n在浏览器中：c").alternatives();
        assertEquals(
                List.of("node10", "node12", "chrome"),
                parts.stream().map(Answer.Alternative::runtime).toList());
    }

    @Test
    void theWordsOfLabelsComeFromTheGrammar() {
        assertEquals(List.of("because", "因为"), LabelWords.BECAUSE.all());
        assertTrue(LabelWords.TOPIC.all().containsAll(List.of("output", "outputs", "ans", "answer", "打印出")));
        for (LabelWords words : LabelWords.values()) {
            assertFalse(words.all().isEmpty(), words.name());
        }
    }

    @Test
    void onlyAJsonArrayOfStringsIsExact() {
        assertTrue(Answer.read("\uFEFF[\"a\\nb\", \"\\u4e2d\"]\r\n").exact());
        assertTrue(Answer.read("[ ]").exact());
        assertFalse(Answer.read("[\"a\", null]").exact());
        assertFalse(Answer.read("[\"a\", 1]").exact());
        assertFalse(Answer.read("[\"a\"] and more").exact());
    }
}
