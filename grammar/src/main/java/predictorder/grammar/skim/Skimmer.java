package predictorder.grammar.skim;

import java.util.ArrayList;
import java.util.List;
import predictorder.grammar.skim.Enclosure.Owner;

/** One pass over a text, and what its parts share. */
public final class Skimmer {
    /** Far less than the parser can take, so that a skipped body is never too deep for it. */
    private static final int DEEPEST = 2000;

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

    /** The outermost bodies that can wait, in order. The text is valid if it is so without them. */
    public static List<SkippedBody> skim(String text, boolean isModule) {
        try {
            Skimmer skimmer = new Skimmer(text, isModule);
            skimmer.statements.program();
            return skimmer.skipped;
        } catch (Unskimmable e) {
            return List.of();
        }
    }

    /** Counts a level of the tree that the parser would build. The caller restores the depth. */
    void descend() {
        if (++depth > DEEPEST) {
            throw new Unskimmable();
        }
    }
}
