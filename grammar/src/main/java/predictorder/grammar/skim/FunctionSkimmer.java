package predictorder.grammar.skim;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.skim.Enclosure.Owner;
import predictorder.grammar.skim.OpenScopes.Opening;

/** Skims functions, and decides which bodies are skipped. */
final class FunctionSkimmer {
    /** A shorter body costs less to parse with the rest than alone. */
    private static final int SHORTEST = 24;

    private final Skimmer skimmer;
    private final Cursor cursor;
    private final OpenScopes scopes;

    FunctionSkimmer(Skimmer skimmer, Cursor cursor, OpenScopes scopes) {
        this.skimmer = skimmer;
        this.cursor = cursor;
        this.scopes = scopes;
    }

    boolean isAtFunction() {
        return cursor.token == Token.FUNCTION || (cursor.isAt("async") && cursor.nextOnLine() == Token.FUNCTION);
    }

    /** A declaration puts its name among the given ones. An expression has none, and keeps its name to itself. */
    void function(@Nullable WordStack declared) {
        boolean async = cursor.accept(Token.NAME);
        cursor.expect(Token.FUNCTION);
        boolean generator = cursor.accept(Token.STAR);
        Word ownName = null;
        if (declared != null) {
            scopes.declare(cursor.name(), declared);
        } else if (cursor.token != Token.OPEN_PAREN) {
            ownName = cursor.name();
        }
        afterName(async, generator, Owner.FUNCTION, ownName);
    }

    void afterName(boolean async, boolean generator, Owner owner, @Nullable Word ownName) {
        Enclosure outer = skimmer.around;
        Opening opening = scopes.open();
        boolean isSimple = parameters(opening, owner);
        skimmer.around = new Enclosure(async, generator, owner);
        body(opening, isSimple);
        skimmer.around = outer;
        if (ownName != null) {
            scopes.declare(ownName, scopes.vars);
        }
        scopes.closeFunction(opening, false);
    }

    void arrow(boolean allowsIn) {
        Enclosure outer = skimmer.around;
        Opening opening = scopes.open();
        Token next = cursor.isAt("async") ? cursor.nextOnLine() : Token.END;
        boolean async = (next == Token.NAME || next == Token.OPEN_PAREN) && cursor.accept(Token.NAME);
        boolean isSimple = true;
        if (cursor.token == Token.OPEN_PAREN) {
            isSimple = parameters(opening, outer.owner);
        } else {
            scopes.declare(cursor.name(), scopes.vars);
        }
        cursor.doubtIf(cursor.onNewLine);
        cursor.expect(Token.ARROW);
        skimmer.around = new Enclosure(async, false, outer.owner);
        if (cursor.token == Token.OPEN_BRACE) {
            body(opening, isSimple);
            // Whether a statement ends here, before what could go on with an expression, is for the parser to say.
            cursor.doubtIf(cursor.word == null && !skimmer.expressions.isAtEnd());
        } else {
            skimmer.expressions.assignment(allowsIn);
        }
        skimmer.around = outer;
        scopes.closeFunction(opening, true);
    }

    /** True if all are plain names. */
    private boolean parameters(Opening opening, Owner owner) {
        skimmer.around = new Enclosure(false, false, owner);
        boolean isSimple = true;
        cursor.expect(Token.OPEN_PAREN);
        while (cursor.token != Token.CLOSE_PAREN) {
            isSimple &= cursor.token == Token.NAME;
            if (cursor.accept(Token.ELLIPSIS)) {
                skimmer.definitions.binding(scopes.vars);
                break;
            }
            isSimple &= !skimmer.definitions.defaultedBinding(scopes.vars);
            if (!cursor.accept(Token.COMMA)) {
                break;
            }
        }
        cursor.expect(Token.CLOSE_PAREN);
        scopes.closeParameters(opening);
        return isSimple;
    }

    private void body(Opening parameters, boolean hasSimpleParameters) {
        List<SkippedBody> skipped = skimmer.skipped;
        int firstInner = skipped.size();
        int doubts = cursor.doubts;
        int start = cursor.end;
        Opening opening = scopes.open();
        cursor.expect(Token.OPEN_BRACE);
        // The parser has to see "use strict" with the function's head.
        boolean hasDirective = cursor.token == Token.STRING;
        cursor.doubtIf(hasDirective && !hasSimpleParameters);
        while (cursor.token != Token.CLOSE_BRACE) {
            skimmer.statements.item(scopes.vars);
        }
        scopes.closeBody(parameters, opening);
        if (cursor.doubts == doubts && !hasDirective && cursor.start - start >= SHORTEST) {
            List<SkippedBody> inner = List.of();
            if (skipped.size() > firstInner) {
                inner = new ArrayList<>(skipped.subList(firstInner, skipped.size()));
                skipped.subList(firstInner, skipped.size()).clear();
            }
            skipped.add(new SkippedBody(start, cursor.start, scopes.uses.texts(opening.uses()), inner));
        }
        cursor.advance();
    }
}
