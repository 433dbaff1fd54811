package predictorder.analyzer.node.process;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.events.EventEmitter;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.support.ApiCatalog;
import predictorder.analyzer.node.support.CoreNames;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.node.support.Unmodelled;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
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
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Provider;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** The members of {@code process} that act. Those that only describe the machine come from {@link ProcessFacts}. */
final class ProcessObject extends Namespace implements Native, Provider {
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
        members.methods(this, "nextTick/1 exit/1 emitWarning/4 kill/2 getBuiltinModule/1");
        members.procedure("setUncaughtExceptionCaptureCallback", 1, call -> capture(call.argument(0)));
        members.method("hasUncaughtExceptionCaptureCallback", 0, call -> JsBoolean.of(process.capture != null));
        members.accessor(JsString.of("exitCode"), call -> exitCode, call -> {
            exitCode = checkedExitCode(call.argument(0));
            return Undefined.VALUE;
        });
        members.lazy(this, "stdout stderr " + ProcessFacts.NAMES);
        hidden.toStringTag("process");
        ApiCatalog.of("process").complete(realm, members, "process.");
        invoke("on", JsString.of("warning"), realm.newFunction("onWarning", 1, this));
    }

    /** From Node 20 it must be a whole number, or text that spells one. */
    private Value checkedExitCode(Value code) {
        if (code instanceof Unknown || code.isNullish() || realm.run.runtime.isNodeBefore(20)) {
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

    boolean hasReplacedNextTick() {
        return !(get("nextTick") instanceof NativeFunction);
    }

    @Override
    public Value create(String name) {
        if (name.startsWith("std") && !name.equals("stdin")) {
            return process.streams().object(name.equals("stdout") ? Stream.STDOUT : Stream.STDERR);
        }
        if (facts == null) {
            facts = new ProcessFacts(realm, entryPath);
        }
        return facts.create(name);
    }

    @Override
    public Value call(Call call) {
        Value first = call.argument(0);
        switch (call.name()) {
            case "nextTick" -> nextTick(NodeErrors.requireCallback(realm, first), call.argumentsFrom(1));
            case "exit" -> throw process.exit(first);
            case "emitWarning" -> emitWarning(first, call.argument(1), call.argument(2));
            case "onWarning" -> printWarning(first);
            case "kill" -> {
                signal(
                        first,
                        call.argument(1).isUndefined()
                                ? "SIGTERM"
                                : call.argument(1).toStr());
                return JsBoolean.TRUE;
            }
            default -> {
                String name = CoreNames.of(NodeErrors.requireString(realm, "id", first), realm.run.runtime);
                return name == null ? Undefined.VALUE : NodeServices.of(realm).coreModule(name);
            }
        }
        return Undefined.VALUE;
    }

    private void nextTick(Value callback, Value[] arguments) {
        if (process.isExiting()) {
            realm.run.log.note("process.tick-too-late");
        } else {
            loop.nextTick(new Tick(realm.run, callback, arguments), "nodeloop.tick-queued");
        }
    }

    private void emitWarning(Value warning, Value typeOrOptions, Value givenCode) {
        if (warning instanceof JsError error) {
            process.emitWarning(error);
            return;
        }
        if (!warning.typeOf().equals("string")) {
            throw NodeErrors.invalidArgType(realm, "warning", "of type string or an instance of Error", warning);
        }
        boolean hasOptions = typeOrOptions instanceof JsObject && !typeOrOptions.isCallable();
        Value type = hasOptions ? NodeErrors.option(typeOrOptions, "type") : typeOrOptions;
        Value code = hasOptions ? NodeErrors.option(typeOrOptions, "code") : givenCode;
        JsError made = NodeErrors.named(realm, type instanceof JsString ? type.toStr() : "Warning", warning.toText());
        if (code instanceof JsString) {
            made.put("code", code);
        }
        if (NodeErrors.option(typeOrOptions, "detail") instanceof JsString detail) {
            made.put("detail", detail);
        }
        process.emitWarning(made);
    }

    private void printWarning(Value given) {
        if (given instanceof JsError warning) {
            Value code = warning.get("code");
            String detail = warning.get("detail") instanceof JsString text ? "\n" + text.toStr() : "";
            String origin = "(node:" + get("pid").toText() + ") " + (code.isTruthy() ? "[" + code.toText() + "] " : "");
            process.streams().println(Stream.STDERR, origin + JsError.headline(warning) + detail);
        }
    }

    /** A signal that the process sends itself arrives in a poll phase, but does not keep the loop alive for that. */
    private void signal(Value pid, String signal) {
        if (pid != get("pid") || !process.hasListener(signal)) {
            throw Stop.unsupported("process.kill");
        }
        Value number = realm.get(
                realm.get(realm.get(NodeServices.of(realm).coreModule("os"), "constants"), "signals"), signal);
        Job delivery =
                Job.of(realm.run, "process.label-signal", () -> process.emit(signal, JsString.of(signal), number));
        loop.poll().setReferenced(loop.poll().submit(delivery, Latency.socket(1)), false);
    }

    private static final class Tick extends Job {
        private final Value callback;
        private final Value[] arguments;

        Tick(Run run, Value callback, Value[] arguments) {
            super(run, "process.label-tick");
            this.callback = callback;
            this.arguments = arguments;
        }

        @Override
        protected boolean isPlainCallback() {
            return true;
        }

        @Override
        protected void execute() {
            callback.call(Undefined.VALUE, arguments);
        }
    }
}
