package predictorder.analyzer.interpreter.node;

import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.Interpreter;
import predictorder.analyzer.interpreter.Jump;
import predictorder.analyzer.interpreter.Stmt;

/** Every kind of loop: while the test passes, the body and then the update run. */
public final class Loop extends Stmt {
    private static final int BODY = 0;
    private static final int UPDATE = 1;

    private final @Nullable Expr test;
    private final Stmt body;
    private final @Nullable Stmt update;
    private final Jump exit;
    private final Jump next;
    private final @Nullable Function<Frame, Watch> watcher;

    /** Looks at one execution of a loop that has been going for a while. */
    public interface Watch {
        /** What the loop should do next. */
        enum Advice {
            GO_ON,
            /** Go on, and ask again after the next round. */
            ASK_AGAIN,
            STOP
        }

        Advice advise();
    }

    /** Without a watcher, nothing asks whether the loop is endless or long. */
    public Loop(
            @Nullable Expr test,
            Stmt body,
            @Nullable Stmt update,
            Jump exit,
            Jump next,
            @Nullable Function<Frame, Watch> watcher) {
        this.test = test;
        this.body = body;
        this.update = update;
        this.exit = exit;
        this.next = next;
        this.watcher = watcher;
    }

    @Override
    public @Nullable Jump exec(Frame frame) {
        Interpreter interpreter = frame.interpreter;
        int seen = interpreter.checkpoints;
        Watch watch = null;
        while (test == null || test.test(frame)) {
            Jump jump = body.exec(frame);
            if (jump != null && jump != next) {
                return leave(frame, jump, BODY);
            }
            jump = update == null ? null : update.exec(frame);
            if (jump != null) {
                return leave(frame, jump, UPDATE);
            }
            interpreter.step();
            if (seen != interpreter.checkpoints && watcher != null) {
                watch = watch == null ? watcher.apply(frame) : watch;
                Watch.Advice advice = watch.advise();
                if (advice == Watch.Advice.STOP) {
                    return null;
                }
                seen = advice == Watch.Advice.ASK_AGAIN ? seen : interpreter.checkpoints;
            }
        }
        return null;
    }

    @Override
    public @Nullable Jump resume(Frame frame) {
        Jump jump;
        if (frame.position() == BODY) {
            jump = body.resume(frame);
            if (jump != null && jump != next) {
                return leave(frame, jump, BODY);
            }
            jump = update == null ? null : update.exec(frame);
        } else {
            jump = Objects.requireNonNull(update).resume(frame);
        }
        return jump == null ? exec(frame) : leave(frame, jump, UPDATE);
    }

    private @Nullable Jump leave(Frame frame, Jump jump, int position) {
        return jump == exit ? null : frame.leave(jump, position);
    }
}
