package predictorder.analyzer.node.util;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** https://nodejs.org/api/os.html. Whatever describes the machine is unknown. */
public final class OsModule extends CoreModule implements Native {
    /** The signals that have the same number on Linux and macOS. */
    private static final Map<String, Integer> SIGNALS = new TreeMap<>(
            Map.of("SIGHUP", 1, "SIGINT", 2, "SIGQUIT", 3, "SIGABRT", 6, "SIGKILL", 9, "SIGPIPE", 13, "SIGTERM", 15));

    private static final int MOST_PROCESSORS = 1024;

    private final Map<String, Value> facts = new LinkedHashMap<>();

    public OsModule(Realm realm) {
        super(realm, "os");
    }

    @Override
    protected void defineExports(Members exports) {
        exports.methods(this, "arch/0 availableParallelism/0 cpus/0 endianness/0 freemem/0 homedir/0 hostname/0");
        exports.methods(this, "loadavg/0 networkInterfaces/0 platform/0 release/0 tmpdir/0 totalmem/0 type/0");
        exports.methods(this, "userInfo/1 uptime/0 version/0 machine/0");
        exports.value("EOL", JsString.of("\n"));
        exports.value("devNull", JsString.of("/dev/null"));
        exports.lazy(name -> constants(), "constants");
    }

    @Override
    public Value call(Call call) {
        String name = call.name();
        return switch (name) {
            case "tmpdir" -> NodePaths.value(realm, NodePaths.TEMPORARY_FOLDER);
            case "homedir" -> NodePaths.value(realm, NodePaths.HOME_FOLDER);
            case "freemem", "uptime" -> Unknown.number(realm, "os." + name + "()", 1, JsNumber.MAX_SAFE_INTEGER);
            default -> facts.computeIfAbsent(name, this::lastingFact);
        };
    }

    private Value lastingFact(String name) {
        String what = "os." + name + "()";
        return switch (name) {
            case "availableParallelism" -> Unknown.integer(realm, "number of processors", 1, MOST_PROCESSORS);
            case "totalmem" -> Unknown.integer(realm, what, 1, JsNumber.MAX_SAFE_INTEGER);
            case "cpus" -> {
                Unknown processors = (Unknown) Unknown.of(realm, UnknownType.OBJECT, what);
                processors.set(Names.LENGTH, lastingFact("availableParallelism"));
                yield processors;
            }
            case "loadavg", "networkInterfaces", "userInfo" -> Unknown.of(realm, UnknownType.OBJECT, what);
            default -> Unknown.of(realm, UnknownType.STRING, what);
        };
    }

    private Value constants() {
        JsObject signals = new JsObject(null);
        SIGNALS.forEach((name, number) -> signals.put(name, JsNumber.of(number)));
        new Members(realm, signals)
                .enumerable()
                .lazy(
                        name -> Unknown.integer(realm, "number of " + name, 1, 31),
                        "SIGILL SIGTRAP SIGBUS SIGFPE SIGUSR1 SIGSEGV SIGUSR2 SIGALRM"
                                + " SIGCHLD SIGCONT SIGSTOP SIGTSTP SIGWINCH");
        JsObject constants = new JsObject(null).put("signals", signals);
        new Members(realm, constants)
                .enumerable()
                .unmodelled("os.constants.", "errno dlopen priority UV_UDP_REUSEADDR");
        return constants;
    }
}
