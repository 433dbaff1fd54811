package predictorder.analyzer.interpreter;

import static predictorder.analyzer.run.state.NotCompared.Ground.ANALYSIS;
import static predictorder.analyzer.run.state.NotCompared.Ground.WITHIN_TASK;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** One call of a function, or one execution of a program. */
public final class Frame {
    public final Interpreter interpreter;
    public final Closure function;

    /** Values, cells and the working state of statements. A variable that is not yet initialized is null. */
    public final @Nullable Object[] locals;

    public final Cell[] captured;

    /** The value of a {@link Jump}, or the one that a suspended frame is resumed with. */
    public Value result = Undefined.VALUE;

    public @Nullable Coroutine coroutine;

    @NotCompared(WITHIN_TASK)
    public transient @Nullable Frame caller;

    /** The steps that the run had taken when this frame was last entered. */
    @NotCompared(ANALYSIS)
    public transient double startedAt;

    /** Where it last called another function from. */
    transient @Nullable Site callsAt;

    /** Whether a builtin may stand between it and the next frame further in. */
    @NotCompared(WITHIN_TASK)
    transient boolean callsOut;

    public Frame(Closure function, @Nullable Object[] locals) {
        this.interpreter = function.interpreter;
        this.function = function;
        this.locals = locals;
        this.captured = function.captured;
    }

    public Realm realm() {
        return interpreter.realm;
    }

    /** Says where the next error, job or printed line comes from. */
    public void at(Site site) {
        interpreter.run.site = site;
    }

    public Cell cellAt(int slot) {
        return (Cell) stateAt(slot);
    }

    /** The working state that a statement has put in a slot, such as an open iterator. It must be there. */
    public Object stateAt(int slot) {
        return Objects.requireNonNull(locals[slot]);
    }

    /** Whether it belongs to a generator or an async function that has begun. */
    boolean canPause() {
        return coroutine != null && !(coroutine instanceof HeapCalls.PlainCall);
    }

    public Coroutine coroutine() {
        return Objects.requireNonNull(coroutine);
    }

    /** Passes a jump outwards. If it suspends, the position is kept for {@link #position} to give back. */
    public @Nullable Jump leave(@Nullable Jump jump, int position) {
        if (jump != null && jump.suspends) {
            coroutine().push(position);
        }
        return jump;
    }

    public int position() {
        return coroutine().pop();
    }
}
