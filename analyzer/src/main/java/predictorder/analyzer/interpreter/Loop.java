package predictorder.analyzer.interpreter;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.scope.Scope;
import predictorder.grammar.syntax.Statement;

/** Every kind of loop: while the test passes, the body and then the update run. */
final class Loop extends Stmt {
    private static final int BODY = 0;
    private static final int UPDATE = 1;

    private final @Nullable Expr test;
    private final Stmt body;
    private final @Nullable Stmt update;
    private final Jump exit;
    private final Jump next;
    private final @Nullable Statement written;
    private final Scope scope;

    /** Only a loop that is given as it is written is watched for being endless or long. */
    Loop(
            @Nullable Expr test,
            Stmt body,
            @Nullable Stmt update,
            Jump exit,
            Jump next,
            @Nullable Statement written,
            Scope scope) {
        this.test = test;
        this.body = body;
        this.update = update;
        this.exit = exit;
        this.next = next;
        this.written = written;
        this.scope = scope;
    }

    @Override
    @Nullable
    Jump exec(Frame frame) {
        Interpreter interpreter = frame.interpreter;
        int seen = interpreter.checkpoints;
        LoopWatch watch = null;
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
            if (seen != interpreter.checkpoints && written != null) {
                watch = watch == null ? new LoopWatch(frame, written, scope, test) : watch;
                LoopWatch.Advice advice = watch.advise();
                if (advice == LoopWatch.Advice.STOP) {
                    return null;
                }
                seen = advice == LoopWatch.Advice.ASK_AGAIN ? seen : interpreter.checkpoints;
            }
        }
        return null;
    }

    @Override
    @Nullable
    Jump resume(Frame frame) {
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
