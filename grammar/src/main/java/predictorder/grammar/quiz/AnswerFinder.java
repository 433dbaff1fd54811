package predictorder.grammar.quiz;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.answer.LabelWords;
import predictorder.grammar.quiz.WrittenAnswer.Standing;

/** Picks out of some passages the ones that may state an answer. Only the output can tell for sure. */
final class AnswerFinder {
    // Prose has a few more words around a label than a typed answer has.
    private static final String TOPIC = anyOf(LabelWords.TOPIC, "o/p|" + QuizWords.ANSWER + "|" + QuizWords.OUTPUT);
    private static final String QUALIFIER = anyOf(
            LabelWords.BEFORE_TOPIC,
            QuizWords.CORRECT + "|thus|hence|therefore|final|expected|actual|view|show|execution|above"
                    + "|故|最后|查看|点击|代码|上面|上述|以上|实际");
    private static final String VERB = anyOf(LabelWords.AFTER_TOPIC, "will be|would be|the following|in the console|出");
    /** A label that introduces the whole answer: "Output:", "所以最终结果是", "The output will be". */
    private static final Pattern FIRM_LABEL = Pattern.compile("(?iu)[^\\p{L}\\d`'\"]*+(?:" + QUALIFIER
            + "[ ,]*+){0,4}(?:" + TOPIC + " *+){1,3}(?:(?:of|for) [\\w ]{0,40}?(?=:| is\\b| will| would) ?)?(?:" + VERB
            + " *+){0,3}" + "(?::-?|=>|->|-(?= )|$|(?<=[ \\p{IsHan}])(?![\\p{IsHan}]{3}))(.*)");

    private static final Pattern ANNOUNCEMENT = Pattern.compile("(?i)the following (?:will be|is|gets) "
            + "(?:logged|printed|displayed)(?: (?:to|in|on) the console)?(?::|$| (?=[`'\"]))(.*)");
    private static final Pattern LOOSE_LABEL = Pattern.compile(
            "(?iu).{0,80}?(?:" + TOPIC + "|shows|displays|显示)(?:[^:`]{0,24}:| ?" + VERB + "| (?=[`'\"]))(.*)");
    private static final Pattern OTHER_LABEL = Pattern.compile(
            "(?iu)[^\\p{L}\\d]*+(?:" + anyOf(LabelWords.EXPLANATION, QuizWords.EXPLANATION + "|note|分析|过程分析|说明|注意")
                    + "|" + anyOf(LabelWords.BECAUSE, "why") + ")(?: *+(?:[:?].*|(?-i:\\p{Lu}).{20,}))?");
    private static final Pattern EXPLANATION = Pattern.compile(
            "(?i),? (?:because|since|as|which|due to) |,? ?(?:因为|原因)|(?<=[^.\\d]\\.|。|[`'\"]\\.) ?(?=\\p{L})"
                    + "|\n(?=(?:\\S++ ){5}|[^\n]*\\p{IsHan}{8})");

    private final List<Passage> passages;
    private final Map<String, WrittenAnswer> found = new LinkedHashMap<>();

    private AnswerFinder(List<Passage> passages) {
        this.passages = passages;
    }

    private static String anyOf(LabelWords words, String others) {
        return "(?:" + String.join("|", words.all()) + "|" + others + ")";
    }

    static boolean hasLabel(Passage passage) {
        return !passage.isCode() && passage.text().lines().anyMatch(FIRM_LABEL.asMatchPredicate());
    }

    /** Null unless the text starts with a label. */
    static @Nullable String afterLabel(String text) {
        Matcher label = FIRM_LABEL.matcher(text);
        return label.lookingAt() ? text.substring(label.start(1)).strip() : null;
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
            Matcher sentence = ANNOUNCEMENT.matcher(lines[i]);
            Matcher firm = sentence.matches() ? sentence : FIRM_LABEL.matcher(lines[i]);
            Matcher label = firm.matches() ? firm : LOOSE_LABEL.matcher(lines[i]);
            if (label.matches()) {
                addLabelled(index, label.group(1), lines, i, label == firm ? Standing.FIRM : Standing.LOOSE);
            }
        }
        if (passage.isCode()) {
            add(passage.text(), passage.line(), index == 0 ? Standing.FIRM : Standing.FENCED);
        } else {
            add(runOfLines("", lines, 0), passage.line(), Standing.LOOSE);
        }
    }

    private void addLabelled(int index, String rest, String[] lines, int at, Standing standing) {
        String text = runOfLines(rest, lines, at + 1);
        int line = passages.get(index).line() + at;
        if (text.isBlank() && index + 1 < passages.size()) {
            Passage next = passages.get(index + 1);
            if (next.isCode()) {
                add(next.text(), next.line(), Standing.FIRM);
                return;
            }
            text = runOfLines("", next.text().split("\n", -1), 0);
            line = next.line();
            // A writer who wants a line break often makes a paragraph of each line.
            for (int i = index + 2;
                    i < passages.size() && isQuoted(passages.get(i - 1)) && isQuoted(passages.get(i));
                    i++) {
                text = text + "\n" + passages.get(i).text();
            }
        }
        // "Show answer" above "Output: 1" labels nothing of its own.
        if (!rest.isBlank()
                || !FIRM_LABEL.matcher(text.lines().findFirst().orElse("")).matches()) {
            add(text, line, standing);
        }
    }

    private static boolean isQuoted(Passage passage) {
        return !passage.isCode() && passage.text().matches("`[^`]++`");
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

    private void add(String text, int line, Standing standing) {
        Matcher explanation = EXPLANATION.matcher(text);
        String shortened = explanation.find() ? text.substring(0, explanation.start()) : text;
        WrittenAnswer known = found.get(text);
        if (!text.isBlank() && (known == null || standing.compareTo(known.standing()) < 0)) {
            found.put(text, new WrittenAnswer(text, shortened, line, standing));
        }
    }

    /** Several labels are mostly steps of an explanation, so then none is firm, and their sum is tried too. */
    private List<WrittenAnswer> ranked() {
        List<WrittenAnswer> ranked = new ArrayList<>(found.values());
        ranked.sort(Comparator.comparing(WrittenAnswer::standing));
        List<String> firm = ranked.stream()
                .filter(answer -> answer.standing() == Standing.FIRM)
                .map(WrittenAnswer::shortened)
                .toList();
        if (firm.size() > 1) {
            ranked.replaceAll(answer -> answer.atMost(Standing.FENCED));
            String joined = String.join("\n", firm);
            ranked.add(
                    firm.size(), new WrittenAnswer(joined, joined, ranked.get(0).line(), Standing.LOOSE));
        }
        return ranked;
    }
}
