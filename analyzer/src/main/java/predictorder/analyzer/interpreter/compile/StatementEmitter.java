package predictorder.analyzer.interpreter.compile;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.FrameLayout;
import predictorder.analyzer.interpreter.Stmt;
import predictorder.analyzer.interpreter.node.AssignmentTarget;
import predictorder.analyzer.interpreter.node.Control;
import predictorder.analyzer.interpreter.node.Variables;

/**
 * Collects the statements of one function. Compiling an expression may emit statements that have to run before it,
 * which is how an {@code await} inside it becomes a statement.
 */
final class StatementEmitter {
    private final FrameLayout layout;
    private final List<Stmt> pending = new ArrayList<>();

    /** The slots whose value stays the same while an expression that has read it is evaluated. */
    private final BitSet stable = new BitSet();

    StatementEmitter(FrameLayout layout) {
        this.layout = layout;
    }

    void emit(Stmt statement) {
        pending.add(statement);
    }

    void assign(AssignmentTarget target, Expr value) {
        emit(target.assignment(value));
    }

    /** The position of the next statement. */
    int mark() {
        return pending.size();
    }

    void insert(int mark, Stmt statement) {
        pending.add(mark, statement);
    }

    /** Removes what was emitted since a mark, as one statement. */
    Stmt take(int mark) {
        return pending.size() == mark + 1 ? pending.remove(mark) : takeBlock(mark);
    }

    @Nullable
    Stmt takeIfAny(int mark) {
        return pending.size() == mark ? null : take(mark);
    }

    Control.Block takeBlock(int mark) {
        Stmt[] taken = new Stmt[pending.size() - mark];
        for (int i = taken.length - 1; i >= 0; i--) {
            taken[i] = pending.remove(mark + i);
        }
        return new Control.Block(taken);
    }

    /** Moves the statements emitted since a mark into an expression that ends in the value. They must not suspend. */
    Expr enclose(int mark, Expr value) {
        return pending.size() == mark ? value : new Expr.Sequence(take(mark), value);
    }

    Variables.Local temporary() {
        int slot = layout.newSlot();
        stable.set(slot);
        return new Variables.Local(slot);
    }

    void markStable(int slot) {
        stable.set(slot);
    }

    /** Evaluates an expression now, and gives one that repeats its value. */
    Expr keep(Expr value) {
        if (value instanceof Expr.Literal || (value instanceof Variables.Local local && stable.get(local.slot))) {
            return value;
        }
        return copy(value);
    }

    Variables.Local copy(Expr value) {
        Variables.Local temporary = temporary();
        assign(temporary, value);
        return temporary;
    }
}
