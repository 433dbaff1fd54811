package predictorder.grammar.typescript;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.typescript.Tokens.Rule;

/** Tells arrow functions from what starts like them, and reads them. */
final class ArrowReader {
    private final Pass pass;
    private final Tokens in;

    /** Of the heads that turned out to be none, the one whose reading got farthest. */
    private @Nullable Mismatch farthest;

    private int farthestStart;

    ArrowReader(Pass pass) {
        this.pass = pass;
        this.in = pass.in;
    }

    /** Reads an arrow function if one starts here. */
    boolean read(Rule context) {
        Lexeme first = in.current;
        if (in.at("async") && !in.peek().onNewLine() && !in.peek().is("=>")) {
            in.next();
        }
        if (!startsHere(context)) {
            in.current = first;
            return false;
        }
        pass.names.enter(NameScope.Kind.ARROW);
        head();
        body(context);
        pass.names.leave();
        return true;
    }

    /** A broken type in an arrow's head is a better account than the colon that no expression can have. */
    Mismatch likelierThan(Mismatch found) {
        return farthest != null && farthestStart <= found.start && found.start < farthest.start ? farthest : found;
    }

    private boolean startsHere(Rule context) {
        if (in.current.isIdentifier()) {
            return in.peek().is("=>");
        }
        if (!in.at("(") && !(pass.types.at("<") && (!pass.hasJsx || cannotBeTag()))) {
            return false;
        }
        Mismatch mismatch = in.attempt(this::head);
        if (mismatch != null && (farthest == null || mismatch.start > farthest.start)) {
            farthest = mismatch;
            farthestStart = in.start();
        }
        // "a ? (b) : c => d" has no return type, and "a ? (b) : c => d : e" has.
        return mismatch == null && (context != Rule.ASSIGNMENT_BEFORE_COLON || in.fits(this::wholeBranch));
    }

    private void wholeBranch() {
        if (head()) {
            body(Rule.ASSIGNMENT_BEFORE_COLON);
            in.expect(":");
        }
    }

    /** Beside JSX, type parameters need a comma, a default or a constraint. */
    private boolean cannotBeTag() {
        Lexeme name = in.peek().is("const") ? in.after(in.peek()) : in.peek();
        Lexeme third = in.after(name);
        if (!third.is("extends")) {
            return third.is(",") || third.is("=");
        }
        Lexeme fourth = in.after(third);
        return !fourth.is("=") && !fourth.is(">") && !fourth.is("/");
    }

    /** Reads through the arrow, and tells whether there is a return type. */
    private boolean head() {
        boolean hasReturnType = false;
        if (in.current.isName()) {
            pass.names.declare(in.next().text());
        } else {
            Lexeme first = in.current;
            pass.types.eraseParameters();
            // No line may end after "async" or "return", nor before the arrow, so the parentheses move outwards.
            if (!in.isQuiet() && in.scanner.hasLineBreak(first.start(), in.start())) {
                move('(', in.start(), first.start());
            }
            pass.functions.parameters(new ArrayList<>());
            int close = in.end() - 1;
            hasReturnType = pass.types.at(":");
            pass.types.eraseReturnType();
            if (!in.isQuiet() && in.scanner.hasLineBreak(close, in.end())) {
                move(')', close, in.end() - 1);
            }
        }
        in.expect("=>");
        return hasReturnType;
    }

    private void move(char parenthesis, int from, int to) {
        pass.edits.overwrite(from, ' ');
        pass.edits.overwrite(to, parenthesis);
    }

    private void body(Rule context) {
        if (in.at("{")) {
            pass.statements.braces();
        } else {
            pass.expressions.assignment(context);
        }
    }
}
