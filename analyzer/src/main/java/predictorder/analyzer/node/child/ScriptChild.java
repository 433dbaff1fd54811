package predictorder.analyzer.node.child;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.StandardLibrary;
import predictorder.analyzer.loop.Arrival;
import predictorder.analyzer.loop.group.Lane;
import predictorder.analyzer.loop.group.Participant;
import predictorder.analyzer.loop.group.SideLoop;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.web.data.Bytes;

/** A child process that runs JavaScript, on a loop of its own. */
final class ScriptChild implements ChildProgram {
    /** The milliseconds until a new Node runs its entry: at least, on the textbook run, and at most. */
    private static final int LEAST_START = 10;

    private static final int USUAL_START = 40;
    private static final int LONGEST_START = 250;

    /** The longest that a process takes to shut down. */
    private static final int LONGEST_EXIT = 50;

    /** libuv reads its pipes before it looks for children that have ended, and both come after the ports. */
    private static final int RANK_OF_PIPES = Integer.MAX_VALUE - 1;

    private static final int RANK_OF_EXITS = Integer.MAX_VALUE;

    /** The code is null if the path names a file. */
    record Entry(String path, @Nullable String code, List<String> arguments) {}

    private final Run run;
    private final ChildCommand command;
    private final SideLoop side;
    private final InsideChild inside;
    private final List<Conduit<Bytes>> output = new ArrayList<>();
    private final Conduit<String> messagesOut;
    private final Conduit<Bytes> input;
    private final Conduit<String> messagesIn;
    private final Lane signals;
    private final Lane end;
    private @Nullable Parent parent;
    private @Nullable String fatalSignal;

    ScriptChild(Io io, ChildCommand command, Entry entry) {
        this.run = io.realm.run;
        this.command = command;
        Participant own = Participant.of(io.realm);
        side = own.spawn("child");
        side.dependOnTime();
        NodeLoop loop = side.create(() -> {
            NodeLoop made = new NodeLoop(run, new StandardLibrary());
            NodeServices.of(io.realm).loadInto(made, entry.path, entry.code);
            return made;
        });
        for (int descriptor = 1; descriptor <= 2; descriptor++) {
            int written = descriptor;
            output.add(new Conduit<>(
                    towards(own, RANK_OF_PIPES),
                    "threads.label-output",
                    chunks -> parent().write(written, Bytes.join(io.realm, chunks))));
        }
        messagesOut = new Conduit<>(towards(own, RANK_OF_PIPES), "threads.label-message", all -> parent().send(all));
        end = towards(own, RANK_OF_EXITS);
        signals = own.laneTo(side, Arrival.UNRANKED);
        Lane inputLane = own.laneTo(side, Arrival.UNRANKED);
        Lane messageLane = own.laneTo(side, Arrival.UNRANKED);
        inside = new InsideChild(loop.realm(), command, inputLane, signals);
        input = new Conduit<>(inputLane, "threads.label-input", inside::receive);
        messagesIn = new Conduit<>(
                messageLane, "threads.label-message", all -> inside.channel().arriveNow(all));
        inside.describe(io.realm, entry);
    }

    private Lane towards(Participant receiver, int rank) {
        return side.laneTo(receiver, rank).heeded(Lane.Heed.FULL);
    }

    private Parent parent() {
        return Objects.requireNonNull(parent);
    }

    @Override
    public void start(Parent given) {
        parent = given;
        if (command.stdio().get(1).shared() != null || command.stdio().get(2).shared() != null) {
            side.shareConsole();
        }
        side.sendOutputTo(this::route);
        side.whenBegun(() -> {
            if (command.stdio().contains(Stdio.IPC)) {
                messagesIn.lane.heeded(Lane.Heed.FULL);
                inside.openChannel(new ChannelToParent());
            }
        });
        side.whenEnded(this::sayFarewell);
        side.launch(LEAST_START, USUAL_START, LONGEST_START);
    }

    private void route(Printed line) {
        int descriptor = line.stream() == Stream.STDOUT ? 1 : 2;
        Stdio target = command.stdio().get(descriptor);
        Stream shared = target.shared();
        if (shared != null) {
            side.writeToConsole(
                    new Printed(line.text(), line.endsLine(), shared, line.at(), line.relay(), line.queue(), -1));
        } else if (target == Stdio.PIPE) {
            Bytes data = Bytes.ofText(inside.realm, line.written());
            output.get(descriptor - 1).send(data, data.raw().length());
        }
    }

    /** The ends of the pipes are sent last, since the parent may learn of the exit first. */
    private void sayFarewell() {
        Integer code = side.exitCode();
        String signal = inside.unhandledSignal != null && code != null
                ? inside.unhandledSignal
                : code == null ? fatalSignal : null;
        ChildStatus status =
                signal != null ? ChildStatus.killedBy(signal) : ChildStatus.of(Objects.requireNonNullElse(code, 0));
        end.sendSlowly("threads.label-exit", LONGEST_EXIT, 2, () -> {
            run.touchHost();
            end.close();
            parent().exit(status);
        });
        for (int descriptor = 1; descriptor <= 2; descriptor++) {
            int closed = descriptor;
            if (command.stdio().get(descriptor) == Stdio.PIPE) {
                output.get(descriptor - 1).end(LONGEST_EXIT, () -> parent().close(closed));
            }
        }
        if (command.stdio().contains(Stdio.IPC)) {
            messagesOut.end(LONGEST_EXIT, () -> parent().disconnect());
        }
    }

    @Override
    public void receive(Bytes data) {
        input.send(data, data.raw().length());
    }

    @Override
    public void endInput() {
        input.end(Lane.HOP, inside::endInput);
    }

    @Override
    public void message(String message) {
        messagesIn.sendMessage(message, message.length());
    }

    @Override
    public void disconnect() {
        messagesIn.end(Lane.HOP, () -> inside.channel().arriveEndNow());
    }

    @Override
    public void signal(String name) {
        if (command.shell() != null) {
            run.guess(Phrase.of("threads.guess-shell-signal"));
        }
        if (!inside.listensFor(name)) {
            side.catchUp();
        }
        if (inside.handlesByNow(name, side.title())) {
            signals.send("threads.label-signal", () -> inside.receiveSignal(name));
        } else if (name.equals("SIGUSR1")) {
            throw Stop.unsupported("subprocess.kill(SIGUSR1)");
        } else if (Signals.isFatal(name) && !name.equals("SIGPIPE")) {
            fatalSignal = fatalSignal == null ? name : fatalSignal;
            side.stop();
        }
    }

    @Override
    public void runToExit() {
        side.awaitEnd();
        for (Conduit<Bytes> each : output) {
            each.drain();
        }
        end.drain();
    }

    private final class ChannelToParent implements IpcChannel.Peer {
        @Override
        public void send(String message) {
            messagesOut.sendMessage(message, message.length());
        }

        @Override
        public void disconnect() {
            messagesIn.lane.heeded(Lane.Heed.NONE);
            messagesOut.end(Lane.HOP, () -> parent().disconnect());
        }

        @Override
        public void ended() {}
    }
}
