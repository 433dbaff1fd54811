package predictorder.analyzer.node.process;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.CallbackJob;
import predictorder.analyzer.node.events.EventEmitter;
import predictorder.analyzer.node.events.OutsideSource;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.support.ApiCatalog;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.CoreNames;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Unmodelled;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.value.unknown.Unknown;

/** The members of {@code process} that act. Those that only describe the machine come from {@link ProcessFacts}. */
final class ProcessObject extends Namespace implements OutsideSource {
    private final NodeLoop loop;
    private final NodeProcess process;
    private final String entryPath;
    private @Nullable ProcessFacts facts;
    private Value exitCode = Undefined.VALUE;

    ProcessObject(NodeLoop loop, NodeProcess process, String entryPath) {
        super(loop.realm(), new JsObject(EventEmitter.of(loop.realm()).prototype()));
        this.loop = loop;
        this.process = process;
        this.entryPath = entryPath;
    }

    @Override
    protected void defineMembers(Members hidden) {
        Members members = hidden.enumerable();
        Unmodelled.constructorOf(realm, Objects.requireNonNull(getPrototype()), "process");
        EventEmitter.of(realm).init(this, Undefined.VALUE);
        members.queueing().isolated().procedure("nextTick", 1, this::nextTick);
        members.procedure("exit", 1, call -> {
            if (!call.argument(0).isUndefined() || (call.count() > 0 && realm.has(CoreChange.EXIT_TAKES_UNDEFINED))) {
                process.setExitCode(call.argument(0));
            }
            throw process.exit();
        });
        members.queueing().procedure("emitWarning", 4, this::emitWarning);
        members.queueing().method("kill", 2, call -> kill(call.argument(0), call.argument(1)));
        Unmodelled.method(members, "process.", "reallyExit", 0);
        members.method("getBuiltinModule", 1, call -> builtinModule(call.argument(0)));
        members.procedure("setUncaughtExceptionCaptureCallback", 1, call -> capture(call.argument(0)));
        members.method("hasUncaughtExceptionCaptureCallback", 0, call -> JsBoolean.of(process.capture != null));
        members.isolated().accessor("exitCode", call -> exitCode, call -> {
            realm.run.touchHost();
            exitCode = checkedExitCode(call.argument(0));
        });
        members.accessor(
                "_exiting",
                call -> JsBoolean.of(process.isExiting()),
                call -> process.setExiting(call.argument(0).isTruthy()));
        members.lazy("stdout", () -> process.streams().object(Stream.STDOUT));
        members.lazy("stderr", () -> process.streams().object(Stream.STDERR));
        defineFacts(members);
        hidden.toStringTag("process");
        members.lazy("mainModule", () -> NodeServices.of(realm).mainModule());
        ApiCatalog.of("process").complete(realm, members, "process.");
        // Node watches its listeners in order to catch signals.
        for (String event : List.of("newListener", "removeListener")) {
            EventEmitter.of(realm)
                    .on(
                            this,
                            event,
                            call -> process.noteListeners(call.argument(0), event.equals("newListener") ? 1 : 0));
            if (realm.has(CoreChange.MULTIPLE_RESOLVES_WATCHED) && !realm.has(CoreChange.NO_MULTIPLE_RESOLVES)) {
                EventEmitter.of(realm).on(this, event, call -> {});
            }
        }
        invoke("on", JsString.of("warning"), realm.newFunction("onWarning", 1, this::printWarning));
    }

    private void defineFacts(Members members) {
        Members varying = members.varying();
        members.lazy("env", () -> new Environment(realm));
        members.lazy("argv", () -> facts().arguments());
        unknownText(members, "argv0");
        members.lazy("execArgv", () -> facts().optionsOfNode());
        members.lazy("execPath", () -> facts().executable());
        unknownText(members, "title");
        members.lazy("pid", () -> facts().processId("process id"));
        members.lazy("ppid", () -> facts().processId("parent's id"));
        unknownText(members, "platform");
        unknownText(members, "arch");
        members.lazy("version", () -> facts().version());
        members.lazy("versions", () -> facts().versions());
        members.lazy("release", () -> facts().releaseFacts());
        members.lazy("stdin", () -> NodeServices.of(realm).standardInput());
        members.method("cwd", 0, call -> NodePaths.value(realm, NodePaths.PROGRAM_FOLDER));
        varying.method("uptime", 0, call -> facts().uptime());
        members.lazy("hrtime", () -> facts().hrtime(varying));
        members.lazy("memoryUsage", () -> facts().memoryUsage(varying));
        varying.method("cpuUsage", 1, call -> facts().cpuUsage());
        members.lazy(
                "allowedNodeEnvironmentFlags",
                () -> Unknown.of(realm, UnknownType.OBJECT, "process.allowedNodeEnvironmentFlags"));
        members.value("domain", Null.VALUE);
    }

    private void unknownText(Members members, String name) {
        members.lazy(name, () -> facts().unknownText(name));
    }

    private ProcessFacts facts() {
        if (facts == null) {
            facts = new ProcessFacts(realm, entryPath);
        }
        return facts;
    }

    /** Where Node checks the exit code, it must be a whole number, or text that spells one. */
    private Value checkedExitCode(Value code) {
        if (code instanceof Unknown || code.isNullish() || !realm.has(CoreChange.CHECKED_EXIT_CODE)) {
            return code;
        }
        boolean spellsNumber = code instanceof JsString text && text.length() > 0 && !Double.isNaN(code.toNumber());
        long most = JsNumber.MAX_SAFE_INTEGER;
        Value number = spellsNumber ? JsNumber.of(code.toNumber()) : code;
        return JsNumber.of((double) NodeErrors.requireInteger(realm, "code", number, -most, most));
    }

    private void capture(Value callback) {
        if (callback != Null.VALUE && !callback.isCallable()) {
            throw NodeErrors.invalidArgType(realm, "fn", "of type function or null", callback);
        }
        if (callback != Null.VALUE && process.capture != null) {
            throw NodeErrors.thrown(
                    realm,
                    Intrinsic.ERROR,
                    "ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET",
                    "`process.setupUncaughtExceptionCapture()` was called while a capture callback was already active");
        }
        process.capture = callback == Null.VALUE ? null : callback;
    }

    /** Whether the program has put a function of its own in the place of a method. */
    boolean hasReplaced(String method) {
        return !(get(method) instanceof NativeFunction);
    }

    private Value builtinModule(Value id) {
        String name = CoreNames.of(NodeErrors.requireString(realm, "id", id), realm.run.runtime);
        return name == null ? Undefined.VALUE : NodeServices.of(realm).coreModule(name);
    }

    private void nextTick(Call call) {
        Value callback = NodeErrors.requireCallback(realm, call.argument(0));
        if (process.isExiting()) {
            realm.run.log.note("process.tick-too-late");
        } else {
            loop.nextTick(
                    new CallbackJob(realm.run, "process.label-tick", callback, call.argumentsFrom(1)),
                    "nodeloop.tick-queued");
        }
    }

    /** The type and the code come as arguments or as options. A function in their place only trims the stack. */
    private void emitWarning(Call call) {
        Value second = call.argument(1);
        JsObject options =
                second instanceof JsObject object && !object.isArray() && !object.isCallable() ? object : null;
        Value type = options != null ? options.get("type") : second;
        Value code = options != null ? options.get("code") : second.isCallable() ? second : call.argument(2);
        boolean hasType = options != null ? type.isTruthy() : !type.isUndefined() && !type.isCallable();
        String name = hasType ? NodeErrors.requireString(realm, "type", type) : "";
        boolean hasCode = !code.isUndefined() && !code.isCallable();
        if (hasCode) {
            NodeErrors.requireString(realm, "code", code);
        }
        Value warning = call.argument(0);
        if (warning instanceof JsObject error
                && Operators.ordinaryHasInstance(
                        realm.intrinsic(Intrinsic.ERROR).constructor(), error)) {
            process.queueWarning(error);
            return;
        }
        if (!warning.typeOf().equals("string")) {
            throw NodeErrors.invalidArgType(realm, "warning", "of type string or an instance of Error", warning);
        }
        JsError made = NodeErrors.named(realm, name.isEmpty() ? "Warning" : name, warning.toText());
        if (hasCode) {
            made.put("code", code);
        }
        if (options != null && options.get("detail") instanceof JsString detail) {
            made.put("detail", detail);
        }
        process.queueWarning(made);
    }

    private Value printWarning(Call call) {
        if (call.argument(0) instanceof JsError warning) {
            Value code = warning.get("code");
            String detail = warning.get("detail") instanceof JsString text ? "\n" + text.toStr() : "";
            String origin = "(node:" + get("pid").toText() + ") " + (code.isTruthy() ? "[" + code.toText() + "] " : "");
            process.streams().println(Stream.STDERR, origin + JsError.headline(warning) + detail);
        }
        return Undefined.VALUE;
    }

    /** A signal that the process sends itself arrives in a poll phase, but does not keep the loop alive for that. */
    private Value kill(Value pid, Value name) {
        String signal = name.isUndefined() ? "SIGTERM" : name.toStr();
        if (pid != get("pid") || !process.hasListener(signal)) {
            throw Stop.unsupported("process.kill");
        }
        Value number = realm.get(
                realm.get(realm.get(NodeServices.of(realm).coreModule("os"), "constants"), "signals"), signal);
        Job delivery =
                Job.of(realm.run, "process.label-signal", () -> process.emit(signal, JsString.of(signal), number));
        loop.poll().setReferenced(loop.poll().submit(delivery, Latency.socket(1)), false);
        return JsBoolean.TRUE;
    }

    @Override
    public @Nullable Phrase outsideCauseOf(String event) {
        if (realm.run.isInSideLoop()) {
            return null;
        }
        if (event.equals("message") || event.equals("disconnect")) {
            return Phrase.of("process.outside-parent");
        }
        return event.startsWith("SIG") ? Phrase.of("process.outside-signal", event) : null;
    }
}
