package predictorder.grammar.quiz;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.answer.Spelling;

/** Pairs each program of a Markdown document with what stands between it and the next question. */
public final class QuizReader {
    /** Without HTML blocks, which would swallow a fence that follows {@code <details>} with no blank line between. */
    private static final Parser MARKDOWN = Parser.builder()
            .enabledBlockTypes(Set.of(
                    Heading.class,
                    FencedCodeBlock.class,
                    IndentedCodeBlock.class,
                    BlockQuote.class,
                    ListBlock.class,
                    ThematicBreak.class))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .build();

    private static final Set<String> PROGRAM_LANGUAGES = Set.of(
            "js",
            "javascript",
            "mjs",
            "cjs",
            "node",
            "nodejs",
            "es6",
            "jsx",
            "ts",
            "typescript",
            "tsx",
            "mts",
            "cts",
            "html");
    private static final Pattern PRINTING =
            Pattern.compile("(?m)^(?! *+(?://|\\*|at )).*?\\b(?:console\\.\\w++ ?[(),]|alert\\(|stdout\\.write\\()");
    /** Answers are often fenced as JavaScript too, so the language of a fence proves nothing. */
    private static final Pattern STATEMENT = Pattern.compile(
            "(?m)^ *+(?:(?:const|let|var) [\\w$\\[{].*[=;]|(?:async )?function[ *(].*\\{$|class \\w++.*\\{|"
                    + "import .*['\"]"
                    + "|export \\w|<script|[\\w$.]++\\(.*(?:\\);|\\{)$)");

    private static final Pattern ANSWER_HEADING =
            Pattern.compile("(?iu)[^\\p{L}\\d]*+(?:\\w++ )?(?:answer|output|result|solution|explanation|options|"
                    + "choices)s?\\b(?![^:]*\\?).*"
                    + "|[^\\p{L}\\d]*+.{0,4}(?:答案|输出|结果|解析|分析|解答|选项)(?:[:为是如].*)?"
                    + "|[^\\p{L}\\d]*+(?:" + QuizWords.CORRECT + " ?)?(?:" + QuizWords.ANSWER + "|" + QuizWords.OUTPUT
                    + "|" + QuizWords.EXPLANATION + ")(?: " + QuizWords.CORRECT + ")? ?(?::.*)?"
                    // A label in any language, and the letter of an option.
                    + "|[\\p{L}\\p{M} ]{1,24}+: ?(?-i:[A-F])");
    private static final Pattern FOLD = Pattern.compile("(?i)<(/?)details\\b");
    private static final Pattern FRONT_MATTER = Pattern.compile("(?s)\\A---\\R(.*?)\\R---\\R");

    private final List<Section> sections = new ArrayList<>();
    private String heading = "";
    private String lastParagraph = "";
    private @Nullable Section open;
    private @Nullable KeyList keys;
    private boolean isInFold;
    private @Nullable Node listOfLastPassage;

    private QuizReader() {}

    public static List<Question> read(String markdown) {
        String text = markdown.startsWith("\uFEFF") ? markdown.substring(1) : markdown;
        Matcher front = FRONT_MATTER.matcher(text);
        boolean hasFront = front.lookingAt();
        QuizReader reader = new QuizReader();
        String body = hasFront ? front.group().replaceAll("[^\\r\\n]", "") + text.substring(front.end()) : text;
        MARKDOWN.parse(withPlainMarkers(body)).accept(reader.new Blocks());
        if (hasFront && !reader.sections.isEmpty()) {
            // Front matter can answer only one question.
            FrontMatter.addTo(reader.sections.get(0).passages, Spelling.characters(front.group(1)));
        }
        return reader.sections.stream().map(Section::question).toList();
    }

    /** Text pasted from a web page has no-break spaces where Markdown wants plain ones: around #, - and fences. */
    private static String withPlainMarkers(String markdown) {
        return Pattern.compile("(?m)^[-*+>#`~\\d.\\h]++")
                .matcher(markdown)
                .replaceAll(lead -> lead.group().replaceAll("[\\h&&[^\t]]", " "));
    }

    private void code(String literal, String language, int line) {
        List<Passage> passages = open == null ? List.of() : open.passages;
        boolean isOption =
                !passages.isEmpty() && passages.get(passages.size() - 1).text().matches("(?s)(.*\n)?(- )?[A-F][:.)]");
        boolean isProgram = (language.isEmpty() || PROGRAM_LANGUAGES.contains(language))
                && (PRINTING.matcher(literal).find()
                        || STATEMENT.matcher(literal).find());
        if (isProgram && !isOption) {
            closeQuestion();
            open = new Section(literal, line, language, heading, lastParagraph);
            sections.add(open);
            lastParagraph = "";
        } else {
            add(new Passage(literal.strip(), line, true), null);
        }
    }

    private void add(Passage passage, @Nullable Node list) {
        if (keys != null) {
            keys.add(passage);
        }
        if (open == null || passage.text().isBlank()) {
            return;
        }
        List<Passage> passages = open.passages;
        if (list != null && list == listOfLastPassage && !passages.isEmpty()) {
            Passage last = passages.remove(passages.size() - 1);
            passages.add(new Passage(last.text() + "\n" + passage.text(), last.line(), false));
        } else {
            passages.add(passage);
        }
        listOfLastPassage = list;
    }

    private void closeQuestion() {
        open = null;
        keys = null;
        isInFold = false;
        listOfLastPassage = null;
    }

    private static int lineOf(Node block) {
        return block.getSourceSpans().isEmpty()
                ? 1
                : block.getSourceSpans().get(0).getLineIndex() + 1;
    }

    private final class Blocks extends AbstractVisitor {
        private int itemNumber;

        @Override
        public void visit(Heading node) {
            String text = PlainText.of(node);
            // A line of output above a rule of dashes is parsed as a heading.
            boolean isUnderlined = node.getSourceSpans().size() > 1;
            KeyList announced = KeyList.under(text, sections);
            if (announced != null) {
                closeQuestion();
                keys = announced;
            } else if (keys != null && Section.numberOf(text) != null) {
                heading = text;
                keys.add(new Passage(Section.numberOf(text) + ".", lineOf(node), false));
            } else if (open != null
                    && (isUnderlined || isInFold || ANSWER_HEADING.matcher(text).matches())) {
                add(new Passage(text, lineOf(node), false), null);
            } else {
                closeQuestion();
                heading = text;
                lastParagraph = "";
            }
        }

        @Override
        public void visit(FencedCodeBlock node) {
            String info = Objects.requireNonNullElse(node.getInfo(), "");
            code(node.getLiteral(), info.toLowerCase(Locale.ROOT).replaceFirst("(?s)\\W.*", ""), lineOf(node) + 1);
        }

        @Override
        public void visit(IndentedCodeBlock node) {
            if (node.getLiteral().matches("(?s)\\s*+(<|\\*\\*).*")) {
                add(
                        new Passage(
                                PlainText.of(MARKDOWN.parse(node.getLiteral().replaceAll("(?m)^\\s+", ""))),
                                lineOf(node),
                                false),
                        null);
            } else {
                code(node.getLiteral(), "", lineOf(node));
            }
        }

        @Override
        public void visit(HtmlInline node) {
            Matcher fold = FOLD.matcher(node.getLiteral());
            if (fold.lookingAt()) {
                isInFold = fold.group(1).isEmpty();
                if (open != null) {
                    open.hasFold |= isInFold;
                }
            }
        }

        @Override
        public void visit(OrderedList node) {
            int number = Objects.requireNonNullElse(node.getMarkerStartNumber(), 1);
            for (Node item = node.getFirstChild(); item != null; item = item.getNext()) {
                itemNumber = number++;
                item.accept(this);
            }
        }

        @Override
        public void visit(Paragraph node) {
            Node parent = node.getParent();
            lastParagraph = PlainText.of(node);
            visitChildren(node);
            if (parent instanceof ListItem && node.getPrevious() == null) {
                String marker = parent.getParent() instanceof OrderedList ? itemNumber + ". " : "- ";
                lastParagraph = marker + lastParagraph;
                add(new Passage(lastParagraph, lineOf(node), false), parent.getParent());
            } else {
                add(new Passage(lastParagraph, lineOf(node), false), null);
            }
        }
    }
}
