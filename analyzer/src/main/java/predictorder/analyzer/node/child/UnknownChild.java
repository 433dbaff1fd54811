package predictorder.analyzer.node.child;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.loop.Request;
import predictorder.analyzer.node.net.Pipe;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.data.Bytes;

/**
 * A running child whose program is not followed. It may take any time. Its exit and the ends of its pipes come in any
 * order, since it can close a pipe early, or leave it open in a child of its own.
 */
final class UnknownChild {
    private static final Latency OUTPUT = Latency.unbounded(1);

    /** On the textbook run, the exit follows the output. */
    private static final Latency EXIT = new Latency(1, false, false, OUTPUT.nominal() + 1);

    private static final List<String> PIPE_ENDS =
            List.of("child.when-pipes-end-with-exit", "child.when-pipes-end-first", "child.when-pipes-end-later");

    private final Io io;
    private final Run run;
    private final ChildProcess process;
    private final ChildCommand command;
    private final List<String> signals = new ArrayList<>();

    /** The exit, and after it the end of the pipes that the program has not looked at. */
    private Request next;

    UnknownChild(Io io, ChildProcess process) {
        this.io = io;
        this.run = io.realm.run;
        this.process = process;
        this.command = process.command;
        // Which of its steps come together is a choice of timing that the reduced search cannot turn round.
        run.endReduction();
        Request printed = null;
        if (SharedOutput.guessAbout(run, command)) {
            printed = submit(null, "child.label-prints", () -> SharedOutput.print(run, command, process.site));
        }
        next = io.loop.poll().submitAfter(printed, process.job("child.label-exit", this::exit), EXIT);
    }

    /** Whether it could already have written something, or ended. */
    boolean hasHadTime() {
        return process.hasExited() || next.hasMetPoll();
    }

    void keepLoopAlive(boolean value) {
        io.loop.poll().setReferenced(next, value);
    }

    void signal(String name) {
        if (Signals.isFatal(name) && !signals.contains(name)) {
            signals.add(name);
        }
    }

    /** Feeds a pipe that the program looks at: with one chunk or none, and then its end. */
    void writeTo(Pipe pipe, int descriptor) {
        Bytes output = command.unknownOutput(descriptor);
        Request data = submit(null, "child.label-output", () -> {
            if (pipe.isOpen()) {
                run.guessNoEffect(Phrase.of("child.guess-one-chunk", Marks.shown(output.raw())));
                if (decide(descriptor == 1, "child.when-writes", "child.when-silent", Marks.shown(output.raw()))) {
                    pipe.sendNow(output);
                }
            }
        });
        submit(data, "child.label-output-end", pipe::hangUpNow);
    }

    /** Sends one message or none over the channel, and then closes it. */
    void talkOver(IpcChannel channel) {
        run.guess(Phrase.of("child.guess-one-message", command.title()));
        Request message = submit(null, "child.label-message", () -> {
            if (io.events.listenerCount(process.self, "message") > 0
                    && decide(true, "child.when-sends", "child.when-sends-nothing", command.title())) {
                channel.deliver(Unknown.of(io.realm, UnknownType.ANY, "message from " + command.title()));
            }
        });
        submit(message, "child.label-channel-end", channel::deliverEnd);
    }

    private boolean decide(boolean usual, String yes, String no, String subject) {
        return run.chooser.decide(
                Condition.Kind.VALUE, usual, Phrase.of(yes, subject), Phrase.of(no, subject), process.site);
    }

    /** The pipe or channel that the request is for keeps the loop alive in its place. */
    private Request submit(@Nullable Request predecessor, String label, Runnable work) {
        Request request = io.loop.poll().submitAfter(predecessor, process.job(label, work), OUTPUT);
        io.loop.poll().setReferenced(request, false);
        return request;
    }

    /** Pipes that the program has not looked at only decide when {@code close} comes, so one choice covers them all. */
    private void exit() {
        ChildPipes pipes = process.pipes;
        if (pipes.hasUnseenOutput()) {
            int option = run.chooser.choose(PIPE_ENDS.size());
            run.chooser.because(
                    option, Condition.Kind.TIMING, Phrase.of(PIPE_ENDS.get(option), command.title()), process.site);
            switch (option) {
                case 0 -> pipes.closeUnseenSoon();
                case 1 -> pipes.closeUnseen();
                default ->
                    next = io.loop.poll().submit(process.job("child.label-output-end", pipes::closeUnseenSoon), OUTPUT);
            }
        }
        process.exited(new UnknownExit(io.realm, command, signals, process.site));
    }
}
