package predictorder.grammar.typescript;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.SyntaxProblem;

/**
 * The reader's place in the text, and its ways to read ahead. Reading is <em>quiet</em> while it only tries a rule or
 * skips what is erased. Nothing is recorded then, and the end of each nested rule is remembered, so that trying a rule
 * inside another that is being tried costs no more than reading it.
 */
final class Tokens {
    final TokenScanner scanner;
    Lexeme current;

    /** For a rule at an offset: the token after it, or its mismatch. */
    private final Map<Long, Object> outcomes = new HashMap<>();

    private int quiet;

    /** The rules through which nesting goes. */
    enum Rule {
        ASSIGNMENT,
        ASSIGNMENT_BEFORE_IN,
        ASSIGNMENT_BEFORE_COLON,
        TYPE,
        TYPE_BEFORE_QUESTION_MARK
    }

    Tokens(TokenScanner scanner) {
        this.scanner = scanner;
        this.current = scanner.after(scanner.startOfCode());
    }

    int start() {
        return current.start();
    }

    /** Where the last token that was read ends. */
    int end() {
        return current.previousEnd();
    }

    boolean at(String text) {
        return current.is(text);
    }

    boolean atEnd() {
        return current.kind() == Lexeme.Kind.END;
    }

    Lexeme peek() {
        return after(current);
    }

    Lexeme after(Lexeme token) {
        return scanner.after(token.end());
    }

    Lexeme next() {
        Lexeme taken = current;
        current = peek();
        return taken;
    }

    void continueAt(int offset) {
        current = scanner.after(offset);
    }

    boolean eat(String text) {
        boolean found = at(text);
        if (found) {
            next();
        }
        return found;
    }

    Lexeme expect(String text) {
        if (!at(text)) {
            throw expected(text);
        }
        return next();
    }

    Lexeme name() {
        if (!current.isName()) {
            throw expected("a name");
        }
        return next();
    }

    Lexeme identifier() {
        if (!current.isIdentifier()) {
            throw expected("a name");
        }
        return next();
    }

    Lexeme string() {
        if (!current.isString()) {
            throw expected("a string");
        }
        return next();
    }

    /** Items with commas between them and perhaps after them, and the closing bracket. */
    void listUntil(String close, Runnable item) {
        while (!at(close)) {
            item.run();
            if (!eat(",")) {
                break;
            }
        }
        expect(close);
    }

    /** A whole template, of a string or of a type. */
    void template(Runnable substitution) {
        while (next().kind() == Lexeme.Kind.TEMPLATE_OPEN) {
            substitution.run();
            if (!at("}")) {
                throw expected("}");
            }
            current = scanner.templateAt(start(), end(), false);
            if (!current.isTemplate()) {
                throw expected("the end of the template");
            }
        }
    }

    /** Worded as the JavaScript parser words it, since the same code explains both. */
    Mismatch expected(String what) {
        String found = atEnd() ? "eof" : current.kind() == Lexeme.Kind.INVALID ? "error" : current.text();
        String message = "Expected " + what + " but found " + found;
        return new Mismatch(start(), current.end(), message, SyntaxProblem.Reason.OTHER);
    }

    boolean isQuiet() {
        return quiet > 0;
    }

    void quietly(Runnable rule) {
        quiet++;
        try {
            rule.run();
        } finally {
            quiet--;
        }
    }

    /** Tries a rule and comes back. Gives its mismatch, or null if it fits. */
    @Nullable
    Mismatch attempt(Runnable rule) {
        Lexeme from = current;
        try {
            quietly(rule);
            return null;
        } catch (Mismatch mismatch) {
            return mismatch;
        } finally {
            current = from;
        }
    }

    boolean fits(Runnable rule) {
        return attempt(rule) == null;
    }

    void nested(Rule kind, Runnable rule) {
        if (!isQuiet()) {
            rule.run();
            return;
        }
        Long key = (long) start() << 3 | kind.ordinal();
        Object outcome = outcomes.get(key);
        if (outcome == null) {
            try {
                rule.run();
                outcome = current;
            } catch (Mismatch mismatch) {
                outcome = mismatch;
            }
            outcomes.put(key, outcome);
        }
        if (outcome instanceof Mismatch mismatch) {
            throw mismatch;
        }
        current = (Lexeme) outcome;
    }
}
