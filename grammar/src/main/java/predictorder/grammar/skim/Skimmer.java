package predictorder.grammar.skim;

import java.util.ArrayList;
import java.util.List;
import predictorder.grammar.skim.Enclosure.Owner;

/** One pass over a text, and what its parts share. */
public final class Skimmer {
    /** Far less than the parser can take, so that a skipped body is never too deep for it. */
    private static final int DEEPEST = 2000;

    /** The parser holds a kilobyte for each function that it has read, and its time grows with their square. */
    private static final int STRETCH = 100_000;

    final Cursor cursor;
    final OpenScopes scopes;
    final StatementSkimmer statements;
    final ExpressionSkimmer expressions;
    final FunctionSkimmer functions;
    final DefinitionSkimmer definitions;

    /** The outermost so far. */
    final List<SkippedBody> skipped = new ArrayList<>();

    Enclosure around;
    int depth;

    private Skimmer(String text, boolean isModule) {
        cursor = new Cursor(text);
        scopes = new OpenScopes(cursor);
        around = new Enclosure(isModule, false, Owner.NONE);
        statements = new StatementSkimmer(this, cursor, scopes);
        expressions = new ExpressionSkimmer(this, cursor, scopes, text.length());
        functions = new FunctionSkimmer(this, cursor, scopes);
        definitions = new DefinitionSkimmer(this, cursor, scopes);
    }

    /**
     * The whole text, or nothing if it cannot be skimmed. It is valid if each stretch is so without its skipped
     * bodies.
     */
    public static List<Stretch> skim(String text, boolean isModule) {
        try {
            return new Skimmer(text, isModule).program(text.length(), isModule);
        } catch (Unskimmable e) {
            return List.of();
        }
    }

    private List<Stretch> program(int length, boolean isModule) {
        List<Stretch> stretches = new ArrayList<>();
        OpenScopes.Opening top = scopes.open();
        boolean isDivisible = !isModule;
        int start = 0;
        int firstBody = 0;
        while (cursor.token != Token.END) {
            // A string at the start of a stretch would be taken for a directive.
            if (cursor.previousEnd - start > STRETCH && cursor.token != Token.STRING) {
                stretches.add(new Stretch(
                        start, cursor.previousEnd, new ArrayList<>(skipped.subList(firstBody, skipped.size()))));
                start = cursor.previousEnd;
                firstBody = skipped.size();
            }
            if (statements.moduleItem()) {
                isDivisible = false;
            } else {
                statements.item(scopes.vars);
            }
        }
        stretches.add(new Stretch(start, length, skipped.subList(firstBody, skipped.size())));
        int doubts = cursor.doubts;
        scopes.closeProgram(top);
        return isDivisible && cursor.doubts == doubts ? stretches : List.of(new Stretch(0, length, skipped));
    }

    /** Counts a level of the tree that the parser would build. The caller restores the depth. */
    void descend() {
        if (++depth > DEEPEST) {
            throw new Unskimmable();
        }
    }
}
