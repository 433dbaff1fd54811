package predictorder.grammar.quiz;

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

    private final StringBuilder text = new StringBuilder();

    private PlainText() {}

    static String of(Node block) {
        PlainText visitor = new PlainText();
        block.accept(visitor);
        return Spelling.characters(visitor.text.toString()).strip();
    }

    @Override
    public void visit(Text node) {
        text.append(node.getLiteral());
    }

    @Override
    public void visit(Code node) {
        text.append('`').append(node.getLiteral()).append('`');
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
