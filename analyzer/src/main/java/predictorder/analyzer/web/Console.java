package predictorder.analyzer.web;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import predictorder.analyzer.interpreter.Cell;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.web.host.WebHost;
import predictorder.analyzer.web.idl.WebChange;
import predictorder.analyzer.web.inspect.Inspect;

/** https://console.spec.whatwg.org/ */
class Console extends Namespace {
    private static final String GROUP_INDENT = "  ";

    private final WebHost host;
    private final Map<String, Cell> counts = new LinkedHashMap<>();
    private final Set<String> timers = new LinkedHashSet<>();
    private int groups;

    Console(Realm realm, WebHost host) {
        super(realm);
        this.host = host;
    }

    @Override
    protected void defineMembers(Members members) {
        Members methods = members.enumerable();
        Members printing = methods.printing();
        Consumer<Call> toStdout = call -> print(Stream.STDOUT, call.arguments());
        Consumer<Call> toStderr = call -> print(Stream.STDERR, call.arguments());
        // Clearing and profiling print nothing, unless a terminal or a debugger is attached.
        Consumer<Call> silent = call -> {};
        printing.isolated().procedure("log", 0, toStdout);
        printing.isolated().procedure("info", 0, toStdout);
        printing.isolated().procedure("debug", 0, toStdout);
        printing.isolated().procedure("warn", 0, toStderr);
        printing.isolated().procedure("error", 0, toStderr);
        printing.procedure("dir", 0, this::dir);
        methods.procedure("time", 0, call -> startTimer(label(call)));
        printing.procedure("timeEnd", 0, call -> readTimer(call, true));
        printing.procedure("timeLog", 0, call -> readTimer(call, false));
        printing.procedure("trace", 0, call -> trace(Inspect.format(realm, call.arguments())));
        printing.procedure("assert", 0, this::check);
        methods.procedure("clear", 0, silent);
        printing.procedure("count", 0, call -> count(label(call)));
        methods.procedure("countReset", 0, call -> resetCount(label(call)));
        printing.procedure("group", 0, this::group);
        methods.procedure("groupEnd", 0, call -> groups = Math.max(0, groups - 1));
        printing.procedure("table", 0, this::table);
        printing.procedure("dirxml", 0, toStdout);
        printing.procedure("groupCollapsed", 0, this::group);
        methods.procedure("profile", 0, silent);
        methods.procedure("profileEnd", 0, silent);
        methods.procedure("timeStamp", 0, silent);
        if (realm.has(WebChange.CONSOLE_TASKS) && realm.run.runtime.family() != JsRuntime.Family.FIREFOX) {
            methods.method("createTask", 0, this::createTask);
        }
        if (realm.run.runtime.isNode()) {
            methods.lazy("Console", () -> ConsoleClass.of(realm).constructor());
            exposeStream(members, "_stdout", Stream.STDOUT);
            exposeStream(members, "_stderr", Stream.STDERR);
        }
        members.toStringTag("console");
        host.completeInterface("console", this);
    }

    /** A task only links stacks for a debugger: https://developer.chrome.com/docs/devtools/console/api#createtask */
    private Value createTask(Call call) {
        if (!call.argument(0).typeOf().equals("string") || !call.argument(0).isTruthy()) {
            throw new Thrown(realm.newError(Intrinsic.ERROR, "First argument must be a non-empty string."));
        }
        return realm.newObject().put("run", realm.newFunction("run", 0, run -> {
            if (!run.argument(0).isCallable()) {
                throw new Thrown(realm.newError(Intrinsic.ERROR, "First argument must be a function."));
            }
            return run.argument(0).call(Undefined.VALUE);
        }));
    }

    /** Loggers write to these directly. */
    private void exposeStream(Members members, String name, Stream stream) {
        members.accessor(name, call -> streamObject(stream), call -> {
            throw Stop.unsupported("console." + name + " = …");
        });
    }

    Value streamObject(Stream stream) {
        return host.streamObject(stream);
    }

    void write(Stream stream, String line) {
        host.print(stream, line);
    }

    private void print(Stream stream, Value... arguments) {
        printText(stream, Inspect.format(realm, arguments));
    }

    private void printText(Stream stream, String text) {
        if (groups == 0) {
            write(stream, text);
            return;
        }
        realm.run.budget.allocate(groups * (text.length() + 2L));
        String indent = GROUP_INDENT.repeat(groups);
        write(stream, indent + text.replace("\n", "\n" + indent));
    }

    /** Node's other methods print through {@code log}, {@code warn} and {@code error}, which may have been replaced. */
    private void printThrough(String method, Value... arguments) {
        if (realm.run.runtime.isNode()) {
            invoke(method, arguments);
        } else {
            print(method.equals("log") ? Stream.STDOUT : Stream.STDERR, arguments);
        }
    }

    private void dir(Call call) {
        printText(Stream.STDOUT, Inspect.value(realm, call.argument(0), dirOptions(call.argument(1))));
    }

    private JsObject dirOptions(Value given) {
        JsObject options = realm.newObject().put("customInspect", JsBoolean.FALSE);
        if (given instanceof JsObject object) {
            for (Key key : object.enumerableKeys()) {
                options.put(key, object.get(key), Property.ALL);
            }
        }
        return options;
    }

    private void table(Call call) {
        boolean tabular =
                call.argument(0) instanceof JsObject && !call.argument(0).isCallable();
        printThrough(
                "log",
                tabular
                        ? realm.text(Inspect.table(realm, realm.toObject(call.argument(0)), call.argument(1)))
                        : call.argument(0));
    }

    private void trace(String message) {
        String headline = realm.run.runtime.isNode()
                ? "Trace" + (message.isEmpty() ? "" : ": " + message)
                : message.isEmpty() ? "console.trace" : message;
        printThrough("error", realm.text(headline + JsError.FRAMES));
    }

    private void check(Call call) {
        if (call.argument(0).isTruthy()) {
            return;
        }
        List<Value> message = new ArrayList<>(Arrays.asList(call.argumentsFrom(1)));
        String opening = "Assertion failed";
        if (call.argument(1) instanceof JsString
                || (call.count() > 1 && !realm.has(WebChange.ASSERT_JOINS_ONLY_TEXT))) {
            opening += ": " + message.remove(0).toText();
        } else if (!realm.run.runtime.isNode()) {
            opening += message.isEmpty() ? ": console.assert" : ":";
        }
        message.add(0, realm.text(opening));
        printThrough("warn", message.toArray(Value.NONE));
    }

    private void group(Call call) {
        if (call.count() > 0) {
            printThrough("log", call.arguments());
        }
        groups++;
    }

    private static String label(Call call) {
        return call.argument(0).isUndefined() ? "default" : call.argument(0).toText();
    }

    private void count(String label) {
        // A count is kept as a value of the program's, so that a proof of endlessness can widen it.
        Cell cell = counts.computeIfAbsent(label, unused -> new Cell(JsNumber.of(0)));
        cell.value = Operators.apply(realm, BinaryOperator.ADD, Objects.requireNonNull(cell.value), JsNumber.of(1));
        String count = cell.value.toText();
        printThrough("log", realm.text(label + ": " + count));
    }

    private void resetCount(String label) {
        if (counts.remove(label) == null) {
            host.warn("Count for '" + label + "' does not exist");
        }
    }

    private void startTimer(String label) {
        if (!timers.add(label)) {
            host.warn(
                    realm.run.runtime.isNode()
                            ? "Label '" + label + "' already exists for console.time()"
                            : "Timer '" + label + "' already exists");
        }
    }

    private void readTimer(Call call, boolean ends) {
        String label = label(call);

        if (!(ends ? timers.remove(label) : timers.contains(label))) {
            host.warn(
                    realm.run.runtime.isNode()
                            ? "No such label '" + label + "' for console." + call.name() + "()"
                            : "Timer '" + label + "' does not exist");
            return;
        }
        List<Value> line = new ArrayList<>(
                List.of(JsString.of("%s: %s"), realm.text(label), realm.text(Marks.unknown("elapsed time"))));
        Collections.addAll(line, ends ? Value.NONE : call.argumentsFrom(1));
        printThrough("log", line.toArray(Value.NONE));
    }
}
