package predictorder.grammar.typescript;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.Syntax;

/** Spells out a tree, one value to a line, so that two can be compared. */
final class TreeText {
    private final List<String> lines = new ArrayList<>();

    private TreeText() {}

    /** Each name, literal, call and {@code await} also tells where it starts. */
    static List<String> of(Program program) {
        TreeText text = new TreeText();
        text.add(program.body());
        text.add(program.module());
        text.add(program.strict());
        return text.lines;
    }

    private void add(@Nullable Object value) {
        if (value instanceof List<?> list) {
            lines.add("list of " + list.size());
            list.forEach(this::add);
        } else if (value instanceof Record node) {
            lines.add(node.getClass().getSimpleName() + rangeOf(node));
            for (RecordComponent part : node.getClass().getRecordComponents()) {
                if (!part.getName().equals("start") && !part.getName().equals("end")) {
                    add(read(part, node));
                }
            }
        } else {
            lines.add(String.valueOf(value));
        }
    }

    private static String rangeOf(Record node) {
        boolean isPlaced = node instanceof Expression.Identifier
                || node instanceof Expression.StringLiteral
                || node instanceof Expression.NumberLiteral
                || node instanceof Expression.Call
                || node instanceof Expression.Await;
        return isPlaced ? " at " + ((Syntax) node).start() : "";
    }

    private static @Nullable Object read(RecordComponent part, Record node) {
        try {
            return part.getAccessor().invoke(node);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(part.toString(), e);
        }
    }
}
