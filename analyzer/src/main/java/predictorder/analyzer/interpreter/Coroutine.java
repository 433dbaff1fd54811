package predictorder.analyzer.interpreter;

import java.util.Arrays;
import predictorder.analyzer.run.budget.Stop;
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

    private final Stmt body;
    private int[] path = new int[6];
    private int depth;
    private boolean started;

    Coroutine(Frame frame, Stmt body) {
        frame.interpreter.budget.allocateObject(96 + 4L * frame.locals.length);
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
            mode = how;
            frame.result = value;
            boolean resuming = started;
            started = true;
            Jump jump = resuming ? body.resume(frame) : body.exec(frame);
            if (jump == null) {
                frame.result = Undefined.VALUE;
                frame.at(frame.function.code.end());
            }
            return jump == null ? Jump.RETURN : jump;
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
