package predictorder.analyzer.node.process;

import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.run.Marks;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Operators;
import predictorder.analyzer.value.Provider;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Unknown;
import predictorder.analyzer.value.Value;

/** What {@code process} tells of the machine and the invocation. Nearly all of it is unknown. */
final class ProcessFacts implements Provider {
    static final String NAMES = "env argv argv0 execArgv execPath title pid ppid platform arch version versions release"
            + " stdin cwd uptime hrtime memoryUsage cpuUsage domain debugPort sourceMapsEnabled noProcessWarnings";

    private static final int ARGUMENTS_PROVIDED_FOR = 8;
    private static final int HIGHEST_PID = 1 << 22;

    private final Realm realm;
    private final String entryPath;
    private final JsSymbol readAt = new JsSymbol("read at");

    ProcessFacts(Realm realm, String entryPath) {
        this.realm = realm;
        this.entryPath = entryPath;
    }

    @Override
    public Value create(String name) {
        String version = realm.run.runtime.major() + "." + Marks.unknown("minor version");
        return switch (name) {
            case "env" -> new Environment(realm);
            case "argv" -> arguments();
            case "execArgv" -> Unknown.of(realm, Unknown.Type.OBJECT, "process.execArgv");
            case "pid", "ppid" ->
                Unknown.integer(realm, name.equals("pid") ? "process id" : "parent's id", 1, HIGHEST_PID);
            case "version" -> realm.text("v" + version);
            case "versions" ->
                strings("process.versions.", "v8 uv openssl modules zlib").put("node", realm.text(version));
            case "release" -> realm.newObject().put("name", JsString.of("node"));
            case "domain" -> Null.VALUE;
            case "debugPort" -> JsNumber.of(9229);
            case "sourceMapsEnabled", "noProcessWarnings" -> JsBoolean.FALSE;
            case "stdin" -> Unknown.foreign(realm, "process.stdin");
            case "cwd" -> realm.newFunction(name, 0, call -> NodePaths.value(realm, NodePaths.PROGRAM_FOLDER));
            case "uptime" -> realm.newFunction(name, 0, call -> uptime());
            case "hrtime" -> hrtime();
            case "memoryUsage" ->
                realm.newFunction(name, 0, call -> amounts("bytes", "rss heapTotal heapUsed external arrayBuffers"));
            case "cpuUsage" -> realm.newFunction(name, 1, call -> amounts("microseconds", "user system"));
            default -> Unknown.of(realm, Unknown.Type.STRING, "process." + name);
        };
    }

    private Value arguments() {
        Unknown arguments = (Unknown) Unknown.of(realm, Unknown.Type.OBJECT, "process.argv");
        arguments.set(JsString.ofIndex(1), NodePaths.value(realm, entryPath));
        for (int i = 2; i < ARGUMENTS_PROVIDED_FOR; i++) {
            arguments.set(
                    JsString.ofIndex(i), Unknown.of(realm, Unknown.Type.OPTIONAL_STRING, "process.argv[" + i + "]"));
        }
        return arguments;
    }

    private Value uptime() {
        return Operators.apply(realm, BinaryOperator.DIVIDE, Unknown.uptime(realm), JsNumber.of(1000));
    }

    private Value hrtime() {
        JsObject hrtime = realm.newFunction("hrtime", 1, call -> readTime(call.argument(0)));
        new Members(realm, hrtime)
                .enumerable()
                .method("bigint", 0, call -> Unknown.of(realm, Unknown.Type.ANY, "nanoseconds"));
        return hrtime;
    }

    /** The seconds since an earlier reading follow the loop's clock, so that a loop can wait for them. */
    private Value readTime(Value earlier) {
        Value nanoseconds = Unknown.integer(realm, "nanoseconds", 0, 999_999_999);
        Value start = earlier instanceof JsObject reading ? reading.peek(readAt) : Undefined.VALUE;
        if (start.isUndefined()) {
            JsObject reading = realm.newArray(Unknown.integer(realm, "seconds", 0, Integer.MAX_VALUE), nanoseconds);
            reading.put(readAt, Unknown.now(realm), 0);
            return reading;
        }
        Value elapsed = Operators.apply(realm, BinaryOperator.SUBTRACT, Unknown.now(realm), start);
        Value seconds = Operators.apply(realm, BinaryOperator.DIVIDE, elapsed, JsNumber.of(1000));
        return realm.newArray(realm.toObject(realm.global.get("Math")).invoke("floor", seconds), nanoseconds);
    }

    private JsObject amounts(String unit, String names) {
        JsObject amounts = realm.newObject();
        new Members(realm, amounts)
                .enumerable()
                .lazy(name -> Unknown.integer(realm, unit, 1, JsNumber.MAX_SAFE_INTEGER), names);
        return amounts;
    }

    private JsObject strings(String prefix, String names) {
        JsObject strings = realm.newObject();
        new Members(realm, strings)
                .enumerable()
                .lazy(name -> Unknown.of(realm, Unknown.Type.STRING, prefix + name), names);
        return strings;
    }
}
