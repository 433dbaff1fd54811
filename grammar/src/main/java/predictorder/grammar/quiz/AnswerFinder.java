package predictorder.grammar.quiz;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Picks out of some passages the ones that may state an answer. Only the output can tell for sure. */
final class AnswerFinder {
    private static final String TOPIC = "(?:outputs?|results?|ans(?:wer)?|order|prints?|logs?|o/p|输出|打印|结果|答案|顺序)";
    private static final String QUALIFIER = "(?:the|so|thus|hence|therefore|final|correct|expected|actual|console|view"
            + "|show|execution|it|this|code|above|will|所以|因此|故|最终|最后|正确|参考|查看|点击|代码|上面|上述|以上|控制台|执行|运行|的|依次|实际)";
    private static final String VERB =
            "(?:is|are|will be|would be|as follows|the following|in the console|如下|依次|是|为|出)";
    /** A label that introduces the whole answer: "Output:", "所以最终结果是", "The output will be". */
    private static final Pattern FIRM_LABEL = Pattern.compile("(?i)[^\\p{L}\\d`'\"]*+(?:" + QUALIFIER
            + "[ ,]*+){0,4}(?:" + TOPIC + " *+){1,3}(?:(?:of|for) [\\w ]{0,40}?(?=:| is\\b| will| would) ?)?(?:" + VERB
            + " *+){0,3}" + "(?::-?|=>|->|-(?= )|$|(?<=[ \\p{IsHan}])(?![\\p{IsHan}]{3}))(.*)");

    private static final Pattern LOOSE_LABEL =
            Pattern.compile("(?i).{0,80}?" + TOPIC + "(?:[^:`]{0,24}:| ?" + VERB + "| (?=[`'\"]))(.*)");
    private static final Pattern OTHER_LABEL = Pattern.compile(
            "(?i)[^\\p{L}\\d]*+(?:explanation|reason|why|because|note|解析|解释|分析|过程分析|原因|说明|注意)(?: *+[:?].*)?");
    private static final Pattern EXPLANATION = Pattern.compile(
            "(?i),? (?:because|since|as|which|due to) |,? ?(?:因为|原因)|(?<=[^.\\d]\\.|。|[`'\"]\\.) ?(?=\\p{L})"
                    + "|\n(?=(?:\\S++ ){5}|[^\n]*\\p{IsHan}{8})");

    private final List<Passage> passages;
    private final List<WrittenAnswer> labelled = new ArrayList<>();
    private final List<WrittenAnswer> others = new ArrayList<>();

    private AnswerFinder(List<Passage> passages) {
        this.passages = passages;
    }

    /** The likeliest first. */
    static List<WrittenAnswer> find(List<Passage> passages) {
        AnswerFinder finder = new AnswerFinder(passages);
        for (int i = 0; i < passages.size(); i++) {
            finder.search(i);
        }
        return finder.ranked();
    }

    private void search(int index) {
        Passage passage = passages.get(index);
        String[] lines = passage.text().split("\n", -1);
        for (int i = 0; i < lines.length && !passage.isCode(); i++) {
            Matcher firm = FIRM_LABEL.matcher(lines[i]);
            Matcher label = firm.matches() ? firm : LOOSE_LABEL.matcher(lines[i]);
            if (label.matches()) {
                addLabelled(index, label.group(1), lines, i, label == firm ? labelled : others);
            }
        }
        // Code right under the program is its output; further down it may show the state of a queue.
        boolean firm = passage.isCode() && index == 0;
        add(others, passage.isCode() ? passage.text() : runOfLines("", lines, 0), passage.line(), firm);
    }

    private void addLabelled(int index, String rest, String[] lines, int at, List<WrittenAnswer> list) {
        String text = runOfLines(rest, lines, at + 1);
        if (!text.isBlank()) {
            add(list, text, passages.get(index).line() + at, list == labelled);
        } else if (index + 1 < passages.size()) {
            Passage next = passages.get(index + 1);
            String first = next.text().lines().findFirst().orElse("");
            if (next.isCode()) {
                add(labelled, next.text(), next.line(), true);
            } else if (!FIRM_LABEL.matcher(first).matches()) {
                add(list, runOfLines("", next.text().split("\n", -1), 0), next.line(), list == labelled);
            }
        }
    }

    /** The lines up to the next blank one or the next label such as "Explanation:". */
    private static String runOfLines(String first, String[] lines, int from) {
        StringBuilder text = new StringBuilder(first.strip());
        for (int i = from; i < lines.length && !OTHER_LABEL.matcher(lines[i]).matches(); i++) {
            if (lines[i].isBlank() && !text.isEmpty()) {
                break;
            }
            text.append(text.isEmpty() ? "" : "\n").append(lines[i].strip());
        }
        return text.toString();
    }

    private void add(List<WrittenAnswer> list, String text, int line, boolean firm) {
        Matcher explanation = EXPLANATION.matcher(text);
        String shortened = explanation.find() ? text.substring(0, explanation.start()) : text;
        if (!text.isBlank()) {
            list.add(new WrittenAnswer(text, shortened, line, firm));
        }
    }

    /** Several labels are steps of an explanation more often than answers, so then none is firm. */
    private List<WrittenAnswer> ranked() {
        Map<String, WrittenAnswer> distinct = new LinkedHashMap<>();
        StringJoiner joined = new StringJoiner("\n");
        for (WrittenAnswer answer : labelled) {
            boolean firm = labelled.size() == 1;
            distinct.putIfAbsent(
                    answer.text(), new WrittenAnswer(answer.text(), answer.shortened(), answer.line(), firm));
            joined.add(answer.shortened());
        }
        if (labelled.size() > 1) {
            String text = joined.toString();
            distinct.putIfAbsent(
                    text, new WrittenAnswer(text, text, labelled.get(0).line(), false));
        }
        for (WrittenAnswer answer : others) {
            distinct.putIfAbsent(answer.text(), answer);
        }
        List<WrittenAnswer> ranked = new ArrayList<>(distinct.values());
        ranked.sort(Comparator.comparing(answer -> !answer.firm()));
        return ranked;
    }
}
