package predictorder.analyzer.interpreter;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;

/** A frame that can be suspended, with the path from its body down to the statement that it stopped at. */
public class Coroutine {
    /** How a frame is resumed. */
    public enum Mode {
        NEXT,
        THROW,
        RETURN
    }

    final Frame frame;
    public Mode mode = Mode.NEXT;

    /** What {@link Jump#CALL} asks for. */
    @NotCompared(NotCompared.Ground.WITHIN_TASK)
    public transient @Nullable Coroutine callee;

    @NotCompared(NotCompared.Ground.WITHIN_TASK)
    private transient @Nullable Thrown failure;

    final Stmt body;
    private int[] path = new int[6];
    private int depth;
    private boolean started;

    Coroutine(Frame frame, Stmt body) {
        if (!(this instanceof HeapCalls.PlainCall)) {
            frame.interpreter.budget.allocateObject(96 + 4 * frame.locals.length);
        }
        this.frame = frame;
        this.body = body;
        frame.coroutine = this;
    }

    final boolean hasStarted() {
        return started;
    }

    /** Runs until the frame suspends or ends. Either way the value is then the frame's result. */
    final Jump run(Mode how, Value value) {
        Interpreter interpreter = frame.interpreter;
        interpreter.enter(frame);
        try {
            Jump jump = advance(how, value);
            return explicit(jump == Jump.CALL ? HeapCalls.serve(this) : jump);
        } catch (Thrown thrown) {
            throw interpreter.located(thrown);
        } catch (Stop | ValueNeeded end) {
            interpreter.keepEntrance();
            throw end;
        } finally {
            interpreter.exit(frame);
            frame.caller = null;
        }
    }

    /** Runs the statements from where the frame stopped. */
    final @Nullable Jump advance(Mode how, Value value) {
        mode = how;
        frame.result = value;
        boolean resuming = started;
        started = true;
        return resuming ? body.resume(frame) : body.exec(frame);
    }

    /** Turns the end of the body into a return. */
    final Jump explicit(@Nullable Jump jump) {
        if (jump == null) {
            frame.result = Undefined.VALUE;
            if (frame.canPause()) {
                frame.at(frame.function.code.end());
            }
        }
        return jump == null ? Jump.RETURN : jump;
    }

    /** Resumes the frame at a call that has thrown. */
    final @Nullable Jump failCall(Thrown thrown) {
        failure = thrown;
        return advance(Mode.THROW, Undefined.VALUE);
    }

    /** What the call that the frame is resumed at gives, or throws. */
    public final Value resultOfCall() {
        Thrown thrown = failure;
        failure = null;
        if (thrown != null) {
            throw thrown;
        }
        return frame.result;
    }

    final void push(int position) {
        if (depth == path.length) {
            path = Arrays.copyOf(path, depth * 2);
        }
        path[depth++] = position;
    }

    final int pop() {
        int position = path[--depth];
        path[depth] = 0;
        return position;
    }
}
