package predictorder.grammar.quiz;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import predictorder.grammar.answer.Spelling;

/** The text of a paragraph or heading as a reader sees it, except that code keeps its backticks. */
final class PlainText extends AbstractVisitor {
    private static final Pattern BREAKING_TAG =
            Pattern.compile("(?is)</?(?:br|p|li|ul|ol|div|details|summary|pre|h\\d|blockquote|hr)\\b.*");
    /** Other things in angle brackets are printed text, such as the state of a promise. */
    private static final Pattern HIDDEN_TAG =
            Pattern.compile("(?is)<!--.*|</?(?:a|b|i|em|strong|span|font|code|img|kbd|mark|u|center)\\b.*");

    private static final Pattern ANSWER_TAG = Pattern.compile("(?i)<(/?)ans(?:wer)?>");
    /** The fences of a folded section on a documentation site, such as "::: details". */
    private static final Pattern CONTAINER = Pattern.compile("(?m)^:::++ *+[a-z]*+ *+");

    /** Authors of MDX escape these even in code, where the backslash stays. */
    private static final Pattern MDX_ESCAPE = Pattern.compile("\\\\(?=[<>{}])");

    private static final Pattern TABLE_RULE = Pattern.compile("(?=.*\\|)(?=.*-)[-|: ]++");
    private static final Pattern OUTPUT_HEADER = Pattern.compile("(?i)output|print|log|console|输出|打印");

    private final StringBuilder text = new StringBuilder();

    private PlainText() {}

    static String of(Node block) {
        PlainText visitor = new PlainText();
        block.accept(visitor);
        String text = Spelling.characters(visitor.text.toString());
        return outputColumn(CONTAINER.matcher(text).replaceAll("").strip());
    }

    /** Of a table, only the column that is headed as the output. Other text stays as it is. */
    private static String outputColumn(String text) {
        List<String> rows = text.lines().toList();
        if (rows.size() < 3 || !TABLE_RULE.matcher(rows.get(1)).matches()) {
            return text;
        }
        List<String> headers = List.of(rows.get(0).split("\\|", -1));
        for (int column = headers.size() - 1; column >= 0; column--) {
            if (OUTPUT_HEADER.matcher(headers.get(column)).find()) {
                StringJoiner cells = new StringJoiner("\n");
                for (String row : rows.subList(2, rows.size())) {
                    String[] parts = row.split("\\|", -1);
                    if (column < parts.length && !parts[column].isBlank()) {
                        cells.add(parts[column].strip());
                    }
                }
                return cells.toString();
            }
        }
        return "";
    }

    @Override
    public void visit(Text node) {
        text.append(node.getLiteral());
    }

    @Override
    public void visit(Code node) {
        text.append('`')
                .append(MDX_ESCAPE.matcher(node.getLiteral()).replaceAll(""))
                .append('`');
    }

    @Override
    public void visit(SoftLineBreak node) {
        breakLine();
    }

    @Override
    public void visit(HardLineBreak node) {
        breakLine();
    }

    @Override
    public void visit(Image node) {}

    @Override
    public void visit(HtmlInline node) {
        String tag = node.getLiteral();
        if (ANSWER_TAG.matcher(tag).matches()) {
            breakLine();
            text.append(tag.startsWith("</") ? "" : "Answer: ");
        } else if (BREAKING_TAG.matcher(tag).matches()) {
            breakLine();
        } else if (!HIDDEN_TAG.matcher(tag).matches()) {
            text.append(tag);
        }
    }

    private void breakLine() {
        while (!text.isEmpty() && text.charAt(text.length() - 1) == ' ') {
            text.setLength(text.length() - 1);
        }
        if (!text.isEmpty() && text.charAt(text.length() - 1) != '\n') {
            text.append('\n');
        }
    }
}
