package predictorder.analyzer.interpreter.node;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.CodeWatcher;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.Interpreter;
import predictorder.analyzer.interpreter.Jump;
import predictorder.analyzer.interpreter.LoopObserver;
import predictorder.analyzer.interpreter.Stmt;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Thrown;

/** Every kind of loop: while the test passes, the body and then the update run. */
public final class Loop extends Stmt {
    private static final int BODY = 0;
    private static final int UPDATE = 1;

    private final @Nullable Expr test;
    private final Stmt body;
    private final @Nullable Stmt update;
    private final Jump exit;
    private final Jump next;
    private final @Nullable Site site;

    /** Without a site, nothing asks whether the loop is endless or long. */
    public Loop(@Nullable Expr test, Stmt body, @Nullable Stmt update, Jump exit, Jump next, @Nullable Site site) {
        this.test = test;
        this.body = body;
        this.update = update;
        this.exit = exit;
        this.next = next;
        this.site = site;
    }

    @Override
    public @Nullable Jump exec(Frame frame) {
        Jump jump = runToCheckpoint(frame, frame.interpreter.checkpoints);
        if (jump != next) {
            return jump;
        }
        return site != null && frame.interpreter.run.watcher instanceof CodeWatcher watcher
                ? runObserved(frame, watcher.watchLoop(frame, site))
                : runObserved(frame, () -> LoopObserver.Advice.GO_ON);
    }

    /** Gives the loop's own {@code continue} if it stops between two rounds because a checkpoint has passed. */
    private @Nullable Jump runToCheckpoint(Frame frame, int seen) {
        Interpreter interpreter = frame.interpreter;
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
            if (seen != interpreter.checkpoints) {
                return next;
            }
        }
        return null;
    }

    private @Nullable Jump runObserved(Frame frame, LoopObserver observer) {
        observer.measureBy(() -> Counting.distanceIn(test, frame));
        Jump jump = next;
        try {
            while (jump == next) {
                jump = switch (observer.afterRound()) {
                    case GO_ON -> runToCheckpoint(frame, frame.interpreter.checkpoints);
                    case ASK_AGAIN -> runToCheckpoint(frame, -1);
                    case STOP -> null;
                };
            }
        } catch (Thrown thrown) {
            observer.left(true);
            throw thrown;
        }
        observer.left(false);
        return jump;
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
