package predictorder.grammar.syntax;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The statements of a function, parsed when first asked for. They are valid, and but for uses of private names no
 * newer than ECMAScript 2021. */
public final class DeferredBody extends AbstractList<Statement> {
    private final int start;
    private final int end;
    private final List<String> outerNames;
    private final Supplier<List<Statement>> parser;
    private @Nullable List<Statement> statements;

    public DeferredBody(int start, int end, List<String> outerNames, Supplier<List<Statement>> parser) {
        this.start = start;
        this.end = end;
        this.outerNames = outerNames;
        this.parser = parser;
    }

    /** Its range lies between the braces. */
    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    /** All that it uses and does not declare, with {@code this}, {@code super} and private names. */
    public List<String> outerNames() {
        return outerNames;
    }

    @Override
    public Statement get(int index) {
        return statements().get(index);
    }

    @Override
    public int size() {
        return statements().size();
    }

    private List<Statement> statements() {
        if (statements == null) {
            statements = parser.get();
        }
        return statements;
    }
}
