package predictorder.analyzer.node.child;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.net.Pipe;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Value;

/**
 * The parent's ends of a child's pipes. For a program that is not followed, a pipe gets its socket only when the parent
 * looks at it. Until then it is <em>unseen</em>, and costs the search no events of its own.
 */
final class ChildPipes {
    private final Io io;
    private final ChildProcess process;
    private final List<Stdio> stdio;
    private final @Nullable Pipe[] pipes;
    private final List<Integer> unseenOutput = new ArrayList<>();
    private @Nullable BufferedRun collector;

    ChildPipes(Io io, ChildProcess process) {
        this.io = io;
        this.process = process;
        this.stdio = process.command.stdio();
        this.pipes = new Pipe[stdio.size()];
        for (int descriptor = 1; descriptor < pipes.length; descriptor++) {
            if (stdio.get(descriptor) == Stdio.PIPE) {
                unseenOutput.add(descriptor);
                process.awaitClosing();
            }
        }
    }

    /** Hands each pipe of output to {@code execFile}, when it gets its socket. */
    void collectWith(BufferedRun run) {
        collector = run;
    }

    /** The socket for a descriptor, or null if that is no pipe. */
    Value socket(int descriptor) {
        if (stdio.get(descriptor) != Stdio.PIPE) {
            return Null.VALUE;
        }
        Pipe pipe = pipes[descriptor];
        return (pipe == null ? open(descriptor) : pipe).socket;
    }

    /** The sockets for all descriptors. */
    List<Value> sockets() {
        List<Value> all = new ArrayList<>();
        for (int descriptor = 0; descriptor < pipes.length; descriptor++) {
            all.add(socket(descriptor));
        }
        return all;
    }

    /** Null if the descriptor has no socket. */
    @Nullable
    Pipe find(int descriptor) {
        return descriptor < pipes.length ? pipes[descriptor] : null;
    }

    /** Calls the action for each pipe of output that has a socket. */
    void forEachOutput(ObjIntConsumer<Pipe> action) {
        for (int descriptor = 1; descriptor < pipes.length; descriptor++) {
            Pipe pipe = pipes[descriptor];
            if (pipe != null) {
                action.accept(pipe, descriptor);
            }
        }
    }

    private Pipe open(int descriptor) {
        io.gaps.guessBefore(ChildChange.STREAMS_AS_MODELLED, "subprocess.stdio");
        Pipe pipe = new Pipe(io, descriptor == 0 ? Pipe.Use.CHILD_INPUT : Pipe.Use.CHILD_OUTPUT);
        pipes[descriptor] = pipe;
        boolean isOpen = descriptor == 0 ? !process.hasExited() : unseenOutput.remove(Integer.valueOf(descriptor));
        if (!isOpen) {
            io.realm.run.guess(Phrase.of("child.guess-seen-late", process.command.title()));
            pipe.socket.invoke("destroy");
        } else if (descriptor == 0) {
            pipe.readWith(process::input, process::endInput);
        } else {
            io.events.on(pipe.socket, "close", hadError -> process.noteClosed());
            if (collector != null) {
                collector.collect(descriptor, pipe.socket);
            }
            process.outputSeen(pipe, descriptor);
        }
        return pipe;
    }

    boolean hasUnseenOutput() {
        return !unseenOutput.isEmpty();
    }

    void closeUnseen() {
        while (!unseenOutput.isEmpty()) {
            unseenOutput.remove(0);
            process.noteClosed();
        }
    }

    void closeUnseenSoon() {
        if (hasUnseenOutput()) {
            io.loop.addClosing(process.job("child.label-pipes-close", this::closeUnseen));
        }
    }

    void destroyOutput() {
        forEachOutput((pipe, descriptor) -> pipe.socket.invoke("destroy"));
        closeUnseenSoon();
    }

    /** Lets output that nobody reads flow away, so that its pipe can reach its end. */
    void flush() {
        for (Pipe pipe : pipes) {
            if (pipe != null && pipe.socket.get("readable").isTruthy()) {
                pipe.socket.invoke("resume");
            }
        }
    }
}
