package predictorder.analyzer.web;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.host.WebHost;
import predictorder.analyzer.web.inspect.Inspect;

/** https://console.spec.whatwg.org/ */
class Console extends Namespace implements Native {
    private static final String GROUP_INDENT = "  ";

    private final WebHost host;
    private final Map<String, Integer> counts = new LinkedHashMap<>();
    private final Set<String> timers = new LinkedHashSet<>();
    private int groups;

    Console(Realm realm, WebHost host) {
        super(realm);
        this.host = host;
    }

    @Override
    protected void defineMembers(Members members) {
        Members methods = members.enumerable();
        methods.methods(this, """
                log/0 info/0 debug/0 warn/0 error/0 dir/0 time/0 timeEnd/0 timeLog/0 trace/0 assert/0 clear/0 count/0
                countReset/0 group/0 groupEnd/0 table/0 dirxml/0 groupCollapsed/0 profile/0 profileEnd/0
                timeStamp/0""");
        if (realm.run.runtime.isNode()) {
            methods.lazy(WebGlobals.of(realm), "Console");
        }
        members.toStringTag("console");
    }

    @Override
    public Value call(Call call) {
        switch (call.name()) {
            case "log", "info", "debug", "dirxml" -> print(Stream.STDOUT, call.arguments());
            case "warn", "error" -> print(Stream.STDERR, call.arguments());
            case "dir" ->
                printText(Stream.STDOUT, Inspect.value(realm, call.argument(0), dirOptions(call.argument(1))));
            case "table" -> table(call);
            case "trace" -> trace(Inspect.format(realm, call.arguments()));
            case "assert" -> check(call);
            case "group", "groupCollapsed" -> group(call);
            case "groupEnd" -> groups = Math.max(0, groups - 1);
            case "count" -> count(label(call));
            case "countReset" -> resetCount(label(call));
            case "time" -> startTimer(label(call));
            case "timeLog", "timeEnd" -> readTimer(call);
            default -> {
                // Clearing and profiling print nothing, unless a terminal or a debugger is attached.
            }
        }
        return Undefined.VALUE;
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
        if (call.argument(1) instanceof JsString || (call.count() > 1 && realm.run.runtime.isNodeBefore(22))) {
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
        int count = counts.getOrDefault(label, 0) + 1;
        counts.put(label, count);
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

    private void readTimer(Call call) {
        String label = label(call);
        boolean ends = call.name().equals("timeEnd");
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
