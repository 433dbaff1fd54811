package predictorder.analyzer.node.process;

import java.util.List;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Provider;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.value.unknown.Unknown;

/** What {@code process} tells of the machine and the invocation. Nearly all of it is unknown. */
final class ProcessFacts implements Provider {
    static final String NAMES = "env argv argv0 execArgv execPath title pid ppid platform arch version versions release"
            + " stdin cwd uptime hrtime memoryUsage cpuUsage domain";

    /** The release that stands for each major. */
    private static final List<String> RELEASES = List.of(
            "10.24.1",
            "11.12.0",
            "12.22.12",
            "13.12.0",
            "14.21.3",
            "15.14.0",
            "16.20.2",
            "17.9.1",
            "18.20.8",
            "19.8.1",
            "20.20.2",
            "21.7.3",
            "22.24.0",
            "23.11.1",
            "24.24.0",
            "25.9.0",
            "26.15.1");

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
        return switch (name) {
            case "env" -> new Environment(realm);
            case "argv" -> arguments();
            case "execArgv" -> Unknown.of(realm, UnknownType.OBJECT, "process.execArgv");
            case "pid", "ppid" ->
                Unknown.integer(realm, name.equals("pid") ? "process id" : "parent's id", 1, HIGHEST_PID);
            case "version" -> JsString.of("v" + release());
            case "versions" -> versions();
            case "release" -> realm.newObject().put("name", JsString.of("node"));
            case "domain" -> Null.VALUE;
            case "stdin" -> Unknown.foreign(realm, "process.stdin");
            case "cwd" -> realm.newFunction(name, 0, call -> NodePaths.value(realm, NodePaths.PROGRAM_FOLDER));
            case "uptime" -> realm.newFunction(name, 0, call -> uptime());
            case "hrtime" -> hrtime();
            case "memoryUsage" -> memoryUsage();
            case "cpuUsage" -> realm.newFunction(name, 1, call -> amounts("microseconds", "user system"));
            default -> Unknown.of(realm, UnknownType.STRING, "process." + name);
        };
    }

    /** The textbook run has no arguments, which keeps the usual code that reads them exact. */
    private Value arguments() {
        Phrase none = Phrase.of("process.when-no-arguments");
        if (realm.run.chooser.either(Condition.Kind.VALUE, none, Phrase.of("process.when-arguments"), realm.run.site)) {
            return realm.newArray(create("execPath"), NodePaths.value(realm, entryPath));
        }
        Unknown arguments = (Unknown) Unknown.of(realm, UnknownType.OBJECT, "process.argv");
        arguments.set(JsString.ofIndex(1), NodePaths.value(realm, entryPath));
        arguments.set(JsString.ofIndex(2), Unknown.of(realm, UnknownType.STRING, "process.argv[2]"));
        for (int i = 3; i < ARGUMENTS_PROVIDED_FOR; i++) {
            arguments.set(
                    JsString.ofIndex(i), Unknown.of(realm, UnknownType.OPTIONAL_STRING, "process.argv[" + i + "]"));
        }
        return arguments;
    }

    private Value uptime() {
        return Operators.apply(realm, BinaryOperator.DIVIDE, Unknown.uptime(realm), JsNumber.of(1000));
    }

    private Value hrtime() {
        JsObject hrtime = realm.newFunction("hrtime", 1, call -> readTime(call.argument(0)));
        new Members(realm, hrtime).enumerable().method("bigint", 0, call -> Unknown.nanoseconds(realm));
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

    private Value memoryUsage() {
        JsObject usage = realm.newFunction(
                "memoryUsage", 0, call -> amounts("bytes", "rss heapTotal heapUsed external arrayBuffers"));
        if (!realm.run.runtime.isNodeBefore(14)) {
            usage.put(
                    "rss",
                    realm.newFunction("rss", 0, call -> amounts("bytes", "rss").get("rss")));
        }
        return usage;
    }

    private JsObject amounts(String unit, String names) {
        JsObject amounts = realm.newObject();
        new Members(realm, amounts)
                .enumerable()
                .lazy(name -> Unknown.integer(realm, unit, 1, JsNumber.MAX_SAFE_INTEGER), names);
        return amounts;
    }

    private String release() {
        String release = RELEASES.get(realm.run.runtime.major() - JsRuntime.OLDEST_NODE);
        realm.run.assume(Phrase.of("process.assume-release", release));
        return release;
    }

    private JsObject versions() {
        JsObject versions = realm.newObject().put("node", JsString.of(release()));
        new Members(realm, versions)
                .enumerable()
                .lazy(
                        name -> Unknown.of(realm, UnknownType.STRING, "version of " + name),
                        "v8 uv openssl modules zlib");
        return versions;
    }
}
