package predictorder.analyzer.node.child;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.group.Lane;
import predictorder.analyzer.node.events.EventEmitter;
import predictorder.analyzer.node.input.PipedInput;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.net.Pipe;
import predictorder.analyzer.node.process.NodeProcess;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.data.Bytes;

/** What makes the {@code process} of a child differ: its arguments, its input, its channel and its signals. */
final class InsideChild {
    final Realm realm;

    /** The signal that has ended it, since its listener had gone by the time that it came. */
    @Nullable
    String unhandledSignal;

    private final ChildCommand command;
    private final Lane inputLane;
    private final Lane signalLane;
    private final List<Bytes> unread = new ArrayList<>();

    /** Since when it has had a listener for each signal. */
    private final Map<String, Moment> handled = new LinkedHashMap<>();

    private @Nullable Pipe input;
    private @Nullable IpcChannel channel;
    private boolean inputEnded;

    InsideChild(Realm realm, ChildCommand command, Lane inputLane, Lane signalLane) {
        this.realm = realm;
        this.command = command;
        this.inputLane = inputLane;
        this.signalLane = signalLane;
        this.inputEnded = command.stdio().get(0) == Stdio.IGNORED;
    }

    void describe(Realm parent, ScriptChild.Entry entry) {
        NodeProcess outer = NodeProcess.of(parent);
        JsObject variables = outer.environmentFor(realm, command.options().get("env"));
        Value executable = outer.object().get("execPath");
        Value parentId = outer.object().get("pid");
        NodeProcess own = NodeProcess.of(realm);
        own.adjust(process -> {
            JsArray arguments = realm.newArray(executable);
            if (entry.code() == null) {
                arguments.add(NodePaths.value(realm, entry.path()));
            }
            entry.arguments().forEach(argument -> arguments.add(NodePaths.value(realm, argument)));
            process.put("argv", arguments)
                    .put("env", variables)
                    .put("execPath", executable)
                    .put("ppid", parentId);
            new Members(realm, process).enumerable().lazy("stdin", this::openInput);
            own.watchListeners(this::listenersChanged);
        });
        if (command.stdio().get(2) == Stdio.PIPE) {
            // The program can read this text, so it must not be taken for all that Node writes.
            own.reportCrashTo(error -> realm.run.output.println(
                    Stream.STDERR,
                    Marks.unknown("place of the error") + "\n" + error.describe() + "\n"
                            + Marks.unknown("stack trace")));
        }
    }

    private Value openInput() {
        if (command.stdio().get(0) == Stdio.PARENT_INPUT) {
            throw Stop.unsupported(Phrase.of("threads.unsupported-here", "process.stdin"));
        }
        Pipe pipe = PipedInput.open(Io.of(realm));
        input = pipe;
        unread.forEach(pipe::send);
        unread.clear();
        if (inputEnded) {
            pipe.hangUp(false);
        } else {
            inputLane.heeded(Lane.Heed.FULL);
        }
        return pipe.socket;
    }

    void receive(List<Bytes> data) {
        if (input == null) {
            unread.addAll(data);
        } else {
            input.sendNow(Bytes.join(realm, data));
        }
    }

    void endInput() {
        inputEnded = true;
        if (input != null) {
            input.hangUpNow();
        }
    }

    void openChannel(IpcChannel.Peer peer) {
        channel = new IpcChannel(Io.of(realm), NodeProcess.of(realm).object(), peer);
        channel.setReferenced(false);
    }

    IpcChannel channel() {
        return Objects.requireNonNull(channel);
    }

    /** The channel keeps a child alive only while it listens there. */
    private void listenersChanged(String event, int count) {
        if (channel != null && (event.equals("message") || event.equals("disconnect"))) {
            String other = event.equals("message") ? "disconnect" : "message";
            channel.setReferenced(count
                            + EventEmitter.of(realm)
                                    .listenerCount(NodeProcess.of(realm).object(), other)
                    > 0);
        } else if (event.startsWith("SIG") && (count > 0) != listensFor(event)) {
            Moment since = handled.remove(event);
            if (since == null) {
                handled.put(event, realm.run.clock.read());
            } else {
                realm.run.clock.release(since);
            }
            signalLane.heeded(handled.isEmpty() ? Lane.Heed.NONE : Lane.Heed.FULL);
        }
    }

    boolean listensFor(String signal) {
        return handled.containsKey(signal);
    }

    /** Asked in the parent's loop, whose present may be before the time at which the listener was added. */
    boolean handlesByNow(String signal, Object child) {
        Moment since = handled.get(signal);
        if (since == null) {
            return false;
        }
        Run run = realm.run;
        Moment now = run.clock.read();
        boolean handles = run.clock.hasCome(
                since,
                now,
                Phrase.of("threads.when-handled", child, signal),
                Phrase.of("threads.when-unhandled", child, signal),
                run.here());
        run.clock.release(now);
        return handles;
    }

    void receiveSignal(String name) {
        realm.run.touchHost();
        if (listensFor(name)) {
            Io io = Io.of(realm);
            Value number = realm.get(realm.get(io.module("os").get("constants"), "signals"), name);
            io.events.emit(NodeProcess.of(realm).object(), name, JsString.of(name), number);
        } else if (Signals.isFatal(name)) {
            unhandledSignal = name;
            throw Stop.finished(0);
        }
    }
}
