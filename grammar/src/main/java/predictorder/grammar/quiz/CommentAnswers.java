package predictorder.grammar.quiz;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;
import predictorder.grammar.answer.Spelling;
import predictorder.grammar.quiz.WrittenAnswer.Standing;
import predictorder.grammar.syntax.Comment;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.Statement;

/**
 * What the comments of a program may say about its output.
 *
 * @param whole answers for the whole output, the likeliest first
 * @param beside the comment at the end of each line of code, or else just below it, by that line
 */
public record CommentAnswers(List<WrittenAnswer> whole, NavigableMap<Integer, String> beside) {

    public static CommentAnswers of(Program program) {
        SourceFile source = program.source();
        int codeEnd = 0;
        for (Statement statement : program.body()) {
            codeEnd = Math.max(codeEnd, statement.end());
        }
        NavigableMap<Integer, String> beside = new TreeMap<>();
        List<Passage> inside = new ArrayList<>();
        List<Passage> closing = new ArrayList<>();
        int lastLine = -1;
        for (Comment comment : Comment.allIn(program)) {
            int line = source.lineOf(comment.start());
            String text = textOf(comment);
            String before = source.line(line).substring(0, source.columnOf(comment.start()) - 1);
            if (!Spelling.characters(before).isBlank()) {
                beside.put(line, text);
            } else if (!text.startsWith("@user") && !text.contains("console.")) {
                append(comment.start() >= codeEnd ? closing : inside, text, line, line == lastLine + 1);
                lastLine = source.lineOf(comment.end());
            }
        }
        List<WrittenAnswer> whole = new ArrayList<>(closingAnswers(closing, inside.isEmpty() && beside.isEmpty()));
        for (WrittenAnswer answer : AnswerFinder.find(inside)) {
            whole.add(answer.atMost(Standing.LOOSE));
        }
        inside.addAll(closing);
        for (Passage passage : inside) {
            beside.putIfAbsent(passage.line() - 1, passage.text());
        }
        // Where several comments have a label, each gives the output of its own call.
        if (beside.values().stream()
                        .filter(text -> AnswerFinder.afterLabel(text) != null)
                        .count()
                > 1) {
            beside.replaceAll((line, text) -> Objects.requireNonNullElse(AnswerFinder.afterLabel(text), text));
        }
        return new CommentAnswers(whole, beside);
    }

    /** Comments that end a program with no others in it are its answer, labelled or not. */
    private static List<WrittenAnswer> closingAnswers(List<Passage> closing, boolean areAllComments) {
        List<WrittenAnswer> answers = new ArrayList<>(AnswerFinder.find(closing));
        if (!closing.isEmpty()) {
            StringJoiner all = new StringJoiner("\n");
            for (Passage passage : closing) {
                all.add(passage.text());
            }
            answers.add(new WrittenAnswer(
                    all.toString(),
                    all.toString(),
                    closing.get(0).line(),
                    areAllComments ? Standing.FIRM : Standing.FENCED));
        }
        return answers;
    }

    private static void append(List<Passage> passages, String text, int line, boolean continues) {
        if (continues && !passages.isEmpty()) {
            Passage last = passages.remove(passages.size() - 1);
            passages.add(new Passage(last.text() + "\n" + text, last.line(), false));
        } else {
            passages.add(new Passage(text, line, false));
        }
    }

    private static String textOf(Comment comment) {
        StringJoiner text = new StringJoiner("\n");
        for (String line : Spelling.characters(comment.text()).split("\n", -1)) {
            String stripped = line.strip();
            text.add(
                    comment.block() && stripped.startsWith("*")
                            ? stripped.substring(1).strip()
                            : stripped);
        }
        return text.toString().strip();
    }
}
