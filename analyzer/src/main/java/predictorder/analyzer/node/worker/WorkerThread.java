package predictorder.analyzer.node.worker;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.StandardLibrary;
import predictorder.analyzer.loop.Arrival;
import predictorder.analyzer.loop.group.Lane;
import predictorder.analyzer.loop.group.Participant;
import predictorder.analyzer.loop.group.SideLoop;
import predictorder.analyzer.node.events.Subscriptions;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.process.NodeProcess;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.UnknownText;
import predictorder.analyzer.web.event.Listener;
import predictorder.analyzer.web.host.WebHost;
import predictorder.analyzer.web.messaging.MessagePort;
import predictorder.analyzer.web.messaging.MessagePortClass;
import predictorder.analyzer.web.messaging.NodeTransferList;
import predictorder.analyzer.web.messaging.StructuredClone;

/**
 * A Worker object, with the thread behind it. Node joins the two by a port of its own, for {@code online}, errors and
 * output, and a second one for messages. The news of the exit needs neither, and can overtake both.
 */
final class WorkerThread extends JsObject {
    /** The milliseconds until a new thread runs its entry: at least, on the textbook run, and at most. */
    private static final int LEAST_START = 8;

    private static final int USUAL_START = 30;
    private static final int LONGEST_START = 150;

    /** The longest that a thread takes to shut down. */
    private static final int LONGEST_EXIT = 50;

    final WorkerOutput out;
    final WorkerOutput errors;

    private final Io io;
    private final SideLoop side;
    private final Lane control;
    private final Lane end;
    private final MessagePort port;
    private boolean referenced;
    private boolean exited;

    /** An event that nobody listens for would only multiply the search. */
    private boolean isOnlineUnsent;

    /** The exit code if it is terminated: 0 unless the thread has begun to run JavaScript. */
    private int codeIfStopped;

    private final List<JsPromise> terminations = new ArrayList<>();

    /** See {@link #hastenUnobservedExit}, which gets one chance. */
    private boolean wasOffered;

    private boolean isHastened;

    WorkerThread(Io io, JsObject prototype, String path, @Nullable String code, Value options) {
        super(prototype);
        this.io = io;
        Realm realm = io.realm;
        io.events.becomeEmitter(this, Undefined.VALUE);
        NodeProcess.of(realm).openStreams();
        Participant parent = Participant.of(realm);
        side = parent.spawn("worker");
        NodeLoop loop = side.create(() -> {
            NodeLoop made = new NodeLoop(realm.run, new StandardLibrary());
            NodeServices.of(realm).loadInto(made, path, code);
            return made;
        });
        end = side.laneTo(parent, Arrival.UNRANKED).heeded(Lane.Heed.FULL);
        control = side.laneTo(parent, io.loop.poll().ports().open()).heeded(Lane.Heed.FULL);
        Lane receipts = parent.laneTo(side, loop.poll().ports().open());
        port = MessagePort.toWorker(realm, loop.realm());
        WorkerOutput.Link link = new WorkerOutput.Link(io, loop, control, receipts);
        out = new WorkerOutput(link, NodeErrors.option(options, "stdout").isTruthy());
        errors = new WorkerOutput(link, NodeErrors.option(options, "stderr").isTruthy());
        describeThread(loop.realm(), path, options);
        connect(loop);
        setReferenced(true);
        port.setReferenced(false);
        side.launch(LEAST_START, USUAL_START, LONGEST_START);
        io.jobs.tick("threads.label-announce", () -> {
            out.beginReading();
            errors.beginReading();
            if (realm.has(WorkerChange.WORKER_EVENT)) {
                io.events.emit(NodeProcess.of(realm).object(), "worker", this);
            }
        });
    }

    private void describeThread(Realm inner, String path, Value options) {
        Realm realm = io.realm;
        ThreadSelf self = ThreadSelf.of(inner);
        self.id = side.number;
        self.parentPort = port.peer();
        Value name = NodeErrors.option(options, "name");
        self.name = name.isTruthy() ? name : JsString.of("WorkerThread");
        self.data = new StructuredClone(realm, "")
                .into(inner)
                .copy(
                        NodeErrors.option(options, "workerData"),
                        NodeTransferList.read(realm, NodeErrors.option(options, "transferList")));
        List<Value> arguments = new ArrayList<>(List.of(NodePaths.value(inner, path)));
        if (NodeErrors.option(options, "argv") instanceof JsArray given) {
            Iteration.toList(realm, given).forEach(argument -> arguments.add(UnknownText.of(inner, argument)));
        }
        JsObject outer = NodeProcess.of(realm).object();
        JsObject variables = NodeProcess.of(realm).environmentFor(inner, NodeErrors.option(options, "env"));
        Value pid = outer.get("pid");
        arguments.add(0, outer.get("execPath"));
        NodeProcess.of(inner).becomeWorker();
        NodeProcess.of(inner).adjust(process -> {
            process.put("argv", inner.newArray(arguments)).put("env", variables).put("pid", pid);
            new Members(inner, process).enumerable().unmodelled("process.", "stdin kill");
        });
    }

    private void connect(NodeLoop loop) {
        Realm realm = io.realm;
        Value relay = realm.newFunction("", 1, call -> JsBoolean.of(io.events.emit(this, "message", call.argument(0))))
                .declareIsolated();
        port.addListener("message", relay, Listener.NODE_STYLE | Listener.INTERNAL);
        Subscriptions own = new Subscriptions(realm).isolate();
        own.listen(this, JsString.of("newListener"), false, call -> noteNewListener(call.argument(0)));
        own.listen(this, JsString.of("removeListener"), false, call -> countListeners(call.argument(0), false));
        side.sendOutputTo(line -> {
            side.dependOnTime();
            (line.stream() == Stream.STDOUT ? out : errors).write(line);
        });
        side.whenBegun(() -> {
            isOnlineUnsent = io.events.listenerCount(this, "online") == 0 && get("emit") instanceof NativeFunction;
            if (!isOnlineUnsent) {
                control.sendAheadOf(port.inbound(), "threads.label-online", () -> announce("online"));
            }
        });
        loop.beginInPollPhase(() -> {
            out.afterEntry();
            errors.afterEntry();
        });
        NodeProcess.of(loop.realm()).reportCrashTo(thrown -> {
            Value error = ErrorCopy.of(thrown, loop.realm(), realm);
            flushAtExit();
            control.send("threads.label-error", () -> announce("error", error));
        });
        side.whenEnded(() -> {
            if (side.exitCode() != null) {
                flushAtExit();
            }
            end.sendSlowly("threads.label-exit", LONGEST_EXIT, 2, this::exit);
            if (realm.run.chooser.ignoresTime()) {
                side.whenSettled(this::hastenUnobservedExit);
            }
        });
    }

    private void flushAtExit() {
        if (io.has(WorkerChange.OUTPUT_FLUSHED_AT_EXIT)) {
            out.flush();
            errors.flush();
        }
    }

    private void noteNewListener(Value event) {
        if (JsString.of("exit").equals(event)) {
            noteLookAtExit();
        }
        countListeners(event, true);
        if (isOnlineUnsent && JsString.of("online").equals(event)) {
            isOnlineUnsent = false;
            io.realm.run.endReduction();
            Moment begun = side.unconfirmedStart();
            if (begun != null && !hasPassed(begun.plus(io.realm.run.clock.scaled(Lane.HOP)))) {
                sendOnlineLate(begun);
            }
        }
    }

    private void sendOnlineLate(Moment begun) {
        Run run = io.realm.run;
        if (!control.isEmpty()) {
            run.guess(Phrase.of("threads.guess-online"));
        } else if (!canHaveCome(begun)
                || run.chooser.either(
                        Condition.Kind.TIMING,
                        Phrase.of("threads.when-not-online", side.title()),
                        Phrase.of("threads.when-online", side.title()),
                        run.here())) {
            control.sendBeforeAll(run.clock.hold(begun), "threads.label-online", () -> announce("online"));
        }
    }

    private boolean hasPassed(Moment moment) {
        return !canBe(moment, false);
    }

    private boolean canHaveCome(Moment moment) {
        return canBe(moment, true);
    }

    private boolean canBe(Moment moment, boolean past) {
        Clock clock = io.realm.run.clock;
        Moment now = clock.read();
        boolean can = past ? clock.canBeNotAfter(moment, now) : clock.canBeNotAfter(now, moment);
        clock.release(now);
        return can;
    }

    /** The port keeps the parent alive from the first listener for messages to the last, even after {@code unref}. */
    private void countListeners(Value event, boolean adds) {
        if (JsString.of("message").equals(event) && io.events.listenerCount(this, "message") == 0 && !exited) {
            port.setReferenced(adds);
        }
    }

    private void announce(String event, Value... arguments) {
        WebHost.of(io.realm).invokeListener(() -> io.events.emit(this, event, arguments));
    }

    void post(Call call) {
        noteLookAtExit();
        if (!exited) {
            MessagePortClass.of(io.realm).post(port, call);
        }
    }

    Value threadId() {
        noteLookAtExit();
        return JsNumber.of(exited ? -1 : side.number);
    }

    /** Whatever the program does with a worker, such as adding a listener, may show whether it has exited. */
    @Override
    public Value get(Key key, Value receiver) {
        if (isHastened) {
            side.dependOnTime();
        }
        return super.get(key, receiver);
    }

    private void noteLookAtExit() {
        if (isHastened) {
            side.dependOnTime();
        }
        if (io.realm.run.accesses != null) {
            io.realm.run.accesses.read(this, AccessLog.INNER);
        }
    }

    void setReferenced(boolean value) {
        if (!exited) {
            if (!value) {
                io.realm.run.endReduction();
            }
            keepParentAlive(value);
        }
    }

    private void keepParentAlive(boolean value) {
        io.loop.countHandle(Boolean.compare(value, referenced));
        referenced = value;
        port.setReferenced(value);
    }

    Value terminate() {
        noteLookAtExit();
        if (exited) {
            return JsPromise.of(io.realm, Undefined.VALUE);
        }
        setReferenced(true);
        io.realm.run.log.note("threads.terminates");
        if (!side.isStopped()) {
            side.stop();
            codeIfStopped = hadStarted() ? 1 : 0;
        }
        JsPromise promise = new JsPromise(io.realm);
        terminations.add(promise);
        if (io.realm.run.accesses != null) {
            io.realm.run.accesses.store(this, AccessLog.KEYS, promise);
        }
        invoke(
                "once",
                JsString.of("exit"),
                io.realm
                        .newFunction("", 1, call -> {
                            promise.resolve(call.argument(0));
                            return Undefined.VALUE;
                        })
                        .declareIsolated());
        return promise;
    }

    /**
     * A proof of confluence has no place for a task that takes no turn. So an exit that nothing waits for is made part of
     * the task that has caused it, and the proof is given up if the program turns out to look after all.
     */
    private void hastenUnobservedExit() {
        boolean isAwaited = false;
        for (JsPromise termination : terminations) {
            isAwaited |= termination.isHandled();
        }
        if (isHastened && isAwaited) {
            side.dependOnTime();
        } else if (!exited
                && !isAwaited
                && !wasOffered
                && control.isEmpty()
                && port.inbound().isEmpty()
                && io.events.listenerCount(this, "exit") == terminations.size()
                && get("emit") instanceof NativeFunction) {
            end.drain();
            isHastened = true;
        }
        wasOffered = true;
    }

    private void exit() {
        port.inbound().drain();
        control.drain();
        if (io.realm.run.accesses != null) {
            io.realm.run.accesses.store(this, AccessLog.INNER, JsBoolean.TRUE);
        }
        exited = true;
        keepParentAlive(false);
        for (Lane lane : List.of(end, control, port.inbound())) {
            lane.close();
        }
        out.end();
        errors.end();
        io.events.emit(this, "exit", JsNumber.of(Objects.requireNonNullElse(side.exitCode(), codeIfStopped)));
        invoke("removeAllListeners");
    }

    private boolean hadStarted() {
        Run run = io.realm.run;
        Moment begun = side.unconfirmedStart();
        if (side.hasBegun() && (begun == null || side.exitCode() != null)) {
            return true;
        }
        run.endReduction();
        if (begun == null) {
            return false;
        }
        return hasPassed(begun)
                || !control.isEmpty()
                || !port.inbound().isEmpty()
                || !run.chooser.either(
                        Condition.Kind.TIMING,
                        Phrase.of("threads.when-stopped-unstarted"),
                        Phrase.of("threads.when-stopped-starting"),
                        run.here());
    }
}
