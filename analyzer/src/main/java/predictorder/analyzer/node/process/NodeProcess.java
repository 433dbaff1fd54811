package predictorder.analyzer.node.process;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.events.EventEmitter;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** The life of the process: its events, its warnings and its exit. The object itself is made only if it is used. */
public final class NodeProcess {
    private static final int UNSETTLED_AWAIT = 13;
    private static final String EXIT_CODE = "exitCode";

    /** The function that takes uncaught exceptions in place of the listeners. */
    @Nullable
    Value capture;

    private final NodeLoop loop;
    private final Realm realm;
    private final String entryPath;
    private final StandardStreams streams;
    private @Nullable ProcessObject object;
    private boolean exiting;
    private @Nullable Consumer<JsObject> adjustment;

    private @Nullable ObjIntConsumer<String> listenerWatcher;

    boolean isWorker;

    /** Takes the error that ends a worker or a child process, in place of the console. */
    @Nullable
    Consumer<Value> crashReport;

    public NodeProcess(NodeLoop loop, String entryPath) {
        this.loop = loop;
        this.realm = loop.realm();
        this.entryPath = entryPath;
        this.streams = new StandardStreams(loop);
    }

    public JsObject object() {
        if (object == null) {
            object = new ProcessObject(loop, this, entryPath);
            if (adjustment != null) {
                adjustment.accept(object);
            }
        }
        return object;
    }

    public static NodeProcess of(Realm realm) {
        return Objects.requireNonNull(realm.findPart(NodeProcess.class));
    }

    /** Changes the object, when it is made, into that of a worker or a child process. */
    public void adjust(Consumer<JsObject> change) {
        adjustment = change;
    }

    /** Tells the watcher how many listeners an event is about to have, whenever that changes. */
    public void watchListeners(ObjIntConsumer<String> watcher) {
        listenerWatcher = watcher;
    }

    void noteListeners(Value event, int change) {
        if (listenerWatcher != null && event instanceof JsString name) {
            listenerWatcher.accept(name.toStr(), EventEmitter.of(realm).listenerCount(object(), name.toStr()) + change);
        }
    }

    public void becomeWorker() {
        isWorker = true;
    }

    public void reportCrashTo(Consumer<Value> report) {
        crashReport = report;
    }

    /** The {@code env} of a loop that this one starts: a copy of the given variables, or else of its own. */
    public JsObject environmentFor(Realm other, Value given) {
        return Environment.copy(other, given.isNullish() ? object().get("env") : given);
    }

    /** Writes what a worker has printed. */
    public void forward(Printed line) {
        streams.forward(line);
    }

    /** Does the slow part of the first output. */
    public void openStreams() {
        streams.open();
    }

    /** Prints a line of the console. */
    public void println(Stream stream, String line) {
        noteOwnCall("nextTick");
        streams.println(stream, line);
    }

    /** Node's own code calls the method at this point, so a replacement of it makes the run a guess. */
    private void noteOwnCall(String method) {
        if (object != null && object.hasReplaced(method)) {
            realm.run.guess(Phrase.of("process.assume-own-call", method));
        }
    }

    StandardStreams streams() {
        return streams;
    }

    boolean hasListener(String event) {
        return object != null && EventEmitter.of(realm).listenerCount(object, event) > 0;
    }

    /** Emits an event that no code of the program set off, so its listeners begin a step of the trace. */
    public boolean announce(String event, String rule, Value... arguments) {
        if (!hasListener(event)) {
            return false;
        }
        realm.run.log.starting(Queues.PROCESS, null, Phrase.of(rule));
        return emit(event, arguments);
    }

    boolean emit(String event, Value... arguments) {
        return object != null && EventEmitter.of(realm).emit(object, event, arguments);
    }

    /** The status that {@code process.exitCode} asks for. */
    public int exitCode(int fallback) {
        Value code = askedCode();
        return isPassedOn(code) ? Order.UNKNOWN_EXIT_CODE : code.isNullish() ? fallback : code.toInt32() & 0xFF;
    }

    /** What the listeners of {@code beforeExit} and {@code exit} get. */
    public Value exitArgument() {
        Value code = askedCode();
        return isPassedOn(code) ? code : JsNumber.of(code.isNullish() ? 0 : code.toInt32());
    }

    private Value askedCode() {
        Value code = object == null ? Undefined.VALUE : object.get(EXIT_CODE);
        return code instanceof Unknown unknown ? unknown.settled() : code;
    }

    /** Whether it is an unknown status, such as a child's, on which no other loop will act. */
    private boolean isPassedOn(Value code) {
        return code instanceof Unknown unknown
                && unknown.isWhole()
                && !unknown.mayBeNaN()
                && unknown.least() >= 1
                && unknown.most() <= 0xFF
                && !realm.run.isInSideLoop();
    }

    void setExitCode(Value code) {
        object().setOrThrow(EXIT_CODE, code);
    }

    boolean isExiting() {
        return exiting;
    }

    void setExiting(boolean value) {
        exiting = value;
    }

    /** Emits {@code exit} unless that has begun already. */
    void emitExit(String rule, Value code) {
        if (!exiting) {
            exiting = true;
            announce("exit", rule, code);
        }
    }

    /** The loop has nothing left to do. An entry module that is still waiting will therefore never go on. */
    public void finish(boolean entryUnsettled) {
        if (hasListener("multipleResolves") && !realm.has(CoreChange.NO_MULTIPLE_RESOLVES)) {
            realm.run.guess(Phrase.of("process.assume-no-event", "multipleResolves"));
        }
        Value code = exitArgument();
        if (entryUnsettled && object().get(EXIT_CODE).isNullish()) {
            realm.run.log.note("process.unsettled-await");
            setExitCode(JsNumber.of(UNSETTLED_AWAIT));
            if (realm.has(CoreChange.UNSETTLED_AWAIT_WARNING)) {
                code = exitArgument();
                realm.run.output.println(Stream.STDERR, "Warning: Detected unsettled top-level await");
            }
        }
        emitExit("process.exit-event", code);
    }

    /** {@code process.exit}. */
    Stop exit() {
        realm.run.log.note("process.exit-called");
        realm.run.log.fact("exit-called", "process.exit");
        Site site = realm.run.site;
        emitExit("process.exit-event-called", exitArgument());
        realm.run.site = site;
        noteOwnCall("reallyExit");
        return Stop.finished(exitCode(0));
    }

    /** Warnings are events, delivered in a tick. Node's own listener prints them. */
    public void emitWarning(JsObject warning) {
        noteOwnCall("emitWarning");
        queueWarning(warning);
    }

    void queueWarning(JsObject warning) {
        JsObject target = object();
        boolean deprecates = JsString.of("DeprecationWarning").equals(warning.get(Names.NAME));
        if (deprecates && target.get("noDeprecation").isTruthy()) {
            return;
        }
        if (deprecates && target.get("throwDeprecation").isTruthy()) {
            if (!realm.has(CoreChange.DEPRECATION_THROWN_IN_TICK)) {
                throw new Thrown(warning);
            }
            loop.nextTick(Job.of(realm.run, "process.label-rethrow", () -> {
                throw new Thrown(warning);
            }));
            return;
        }
        loop.nextTick(Job.of(
                realm.run, "process.label-warning", () -> EventEmitter.of(realm).emit(target, "warning", warning)));
    }
}
