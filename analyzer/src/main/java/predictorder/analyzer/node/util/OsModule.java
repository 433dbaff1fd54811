package predictorder.analyzer.node.util;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** https://nodejs.org/api/os.html. Whatever describes the machine is unknown. */
public final class OsModule extends CoreModule {
    /** The signals that have the same number on Linux and macOS. */
    private static final Map<String, Integer> SIGNALS = new TreeMap<>(
            Map.of("SIGHUP", 1, "SIGINT", 2, "SIGQUIT", 3, "SIGABRT", 6, "SIGKILL", 9, "SIGPIPE", 13, "SIGTERM", 15));

    private static final List<String> OTHER_SIGNALS = List.of(
            "SIGILL",
            "SIGTRAP",
            "SIGBUS",
            "SIGFPE",
            "SIGUSR1",
            "SIGSEGV",
            "SIGUSR2",
            "SIGALRM",
            "SIGCHLD",
            "SIGCONT",
            "SIGSTOP",
            "SIGTSTP",
            "SIGWINCH");

    private static final int MOST_PROCESSORS = 1024;

    private final Map<String, Value> facts = new LinkedHashMap<>();

    public OsModule(Realm realm) {
        super(realm, "os");
    }

    @Override
    protected void defineExports(Members exports) {
        lastingText(exports, "arch");
        lasting(exports, "availableParallelism", 0, what -> processorCount());
        lasting(exports, "cpus", 0, this::processors);
        lastingText(exports, "endianness");
        changing(exports, "freemem");
        exports.method("homedir", 0, call -> NodePaths.value(realm, NodePaths.HOME_FOLDER));
        lastingText(exports, "hostname");
        lasting(exports, "loadavg", 0, this::unknownObject);
        lasting(exports, "networkInterfaces", 0, this::unknownObject);
        lastingText(exports, "platform");
        lastingText(exports, "release");
        exports.method("tmpdir", 0, call -> NodePaths.value(realm, NodePaths.TEMPORARY_FOLDER));
        lasting(exports, "totalmem", 0, what -> Unknown.integer(realm, what, 1, JsNumber.MAX_SAFE_INTEGER));
        lastingText(exports, "type");
        lasting(exports, "userInfo", 1, this::unknownObject);
        changing(exports, "uptime");
        lastingText(exports, "version");
        lastingText(exports, "machine");
        exports.value("EOL", JsString.of("\n"));
        exports.value("devNull", JsString.of("/dev/null"));
        exports.lazy("constants", this::constants);
    }

    /** Defines a function that gives the same unknown each time, made from a description such as "os.arch()". */
    private void lasting(Members exports, String name, int arity, Function<String, Value> create) {
        exports.method(name, arity, call -> facts.computeIfAbsent("os." + name + "()", create));
    }

    private void lastingText(Members exports, String name) {
        lasting(exports, name, 0, what -> Unknown.of(realm, UnknownType.STRING, what));
    }

    /** Defines a function that gives a new unknown number each time. */
    private void changing(Members exports, String name) {
        exports.varying()
                .method(name, 0, call -> Unknown.number(realm, "os." + name + "()", 1, JsNumber.MAX_SAFE_INTEGER));
    }

    private Value unknownObject(String what) {
        return Unknown.of(realm, UnknownType.OBJECT, what);
    }

    private Value processorCount() {
        return Unknown.integer(realm, "number of processors", 1, MOST_PROCESSORS);
    }

    private Value processors(String what) {
        Unknown processors = (Unknown) unknownObject(what);
        processors.set(Names.LENGTH, processorCount());
        return processors;
    }

    private Value constants() {
        JsObject signals = new JsObject(null);
        SIGNALS.forEach((name, number) -> signals.put(name, JsNumber.of(number)));
        Members members = new Members(realm, signals).enumerable();
        for (String name : OTHER_SIGNALS) {
            members.lazy(name, () -> Unknown.integer(realm, "number of " + name, 1, 31));
        }
        JsObject constants = new JsObject(null).put("signals", signals);
        new Members(realm, constants)
                .enumerable()
                .unmodelled("os.constants.", "errno dlopen priority UV_UDP_REUSEADDR");
        return constants;
    }
}
