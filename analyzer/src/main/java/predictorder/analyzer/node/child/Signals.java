package predictorder.analyzer.node.child;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The signals that a parent can send, by the names that Linux and macOS share. */
final class Signals {
    /** The number 0, which only tests whether a process exists. */
    static final String PROBE = "0";

    private static final Map<Integer, String> BY_NUMBER =
            Map.of(0, PROBE, 1, "SIGHUP", 2, "SIGINT", 3, "SIGQUIT", 6, "SIGABRT", 9, "SIGKILL", 15, "SIGTERM");
    private static final List<String> FATAL = List.of(
            "SIGHUP SIGINT SIGQUIT SIGILL SIGTRAP SIGABRT SIGBUS SIGFPE SIGKILL SIGUSR1 SIGSEGV SIGUSR2 SIGPIPE SIGALRM"
                    .concat(" SIGTERM SIGXCPU SIGXFSZ SIGVTALRM SIGPROF SIGSYS")
                    .split(" "));
    private static final List<String> HARMLESS = List.of("SIGCHLD", "SIGCONT", "SIGURG", "SIGWINCH");

    /** These suspend a process, or exist on only some systems. */
    private static final List<String> UNMODELLED = List.of(
            "SIGSTOP SIGTSTP SIGTTIN SIGTTOU SIGIO SIGIOT SIGPOLL SIGPWR SIGSTKFLT SIGINFO SIGBREAK".split(" "));

    private Signals() {}

    /** The name for an argument of {@code kill}. */
    static String nameOf(Realm realm, Value given) {
        ArgumentChecks.refuseUnknown(given);
        String name = given instanceof JsNumber number
                ? BY_NUMBER.get((int) number.value)
                : given.isUndefined() ? "SIGTERM" : given.toStr().toUpperCase(Locale.ROOT);
        if (name == null || UNMODELLED.contains(name)) {
            throw Stop.unsupported("subprocess.kill(" + given.toStr() + ")");
        } else if (!(given instanceof JsNumber) && !FATAL.contains(name) && !HARMLESS.contains(name)) {
            throw NodeErrors.thrown(
                    realm, Intrinsic.TYPE_ERROR, "ERR_UNKNOWN_SIGNAL", "Unknown signal: " + given.toStr());
        }
        return name;
    }

    /** The option {@code killSignal}. */
    static String toKillWith(Realm realm, Settings options) {
        return nameOf(realm, options.has("killSignal") ? options.get("killSignal") : Undefined.VALUE);
    }

    /** Whether it ends a process that does not handle it. */
    static boolean isFatal(String name) {
        return FATAL.contains(name);
    }
}
