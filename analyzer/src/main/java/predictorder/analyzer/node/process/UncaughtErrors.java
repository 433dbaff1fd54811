package predictorder.analyzer.node.process;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.loop.LoopChange;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.inspect.Inspect;

/** What Node does with an exception that nothing caught, and with a rejection that nothing handled. */
public final class UncaughtErrors {
    private static final int LISTENER_FAILED = 7;
    private static final String ORIGIN_OF_REJECTION = "This error originated either by throwing inside of an async"
            + " function without a catch block, or by rejecting a promise which was not handled with .catch().";

    private final Realm realm;
    private final NodeProcess process;

    /** The numbers that Node's warnings give to the rejections reported so far. */
    private final Map<JsPromise, Integer> reported = new LinkedHashMap<>();

    private int rejections;
    private boolean warnedOfDeprecation;

    public UncaughtErrors(Realm realm, NodeProcess process) {
        this.realm = realm;
        this.process = process;
    }

    /** Returns if a listener takes the exception, and otherwise ends the run. */
    public void exception(Thrown thrown) {
        Site site = thrown.site != null ? thrown.site : realm.run.site;
        raise(thrown.value(realm), site, "uncaughtException");
    }

    /** An ES entry fails through its promise, but that counts as an exception on every version. */
    public void failedEntry(JsPromise evaluation) {
        raise(evaluation.result(), placeOf(evaluation), "unhandledRejection");
    }

    private void raise(Value error, @Nullable Site site, String origin) {
        try {
            if (realm.has(CoreChange.UNCAUGHT_EXCEPTION_MONITOR)) {
                process.announce("uncaughtExceptionMonitor", "process.monitor-event", error, JsString.of(origin));
            }
            Value capture = process.capture;
            if (capture != null) {
                realm.run.log.starting(Queues.PROCESS, null, Phrase.of("process.uncaught-captured"));
                capture.call(Undefined.VALUE, error);
                return;
            }
            if (process.announce("uncaughtException", "process.uncaught-event", error, JsString.of(origin))) {
                return;
            }
        } catch (Thrown second) {
            print(second.value(realm), second.site);
            throw Stop.crashed(process.isWorker ? 1 : LISTENER_FAILED);
        }
        realm.run.site = site;
        realm.run.log.note("process.crash", Marks.excerpt(error.describe()));
        if (!process.isExiting()) {
            process.setExitCode(JsNumber.of(1));
            try {
                process.emitExit("process.exit-event-crash", JsNumber.of(1));
            } catch (Thrown ignored) {
                // Node reports only the first error.
            }
        }
        print(error, site);
        throw Stop.crashed(process.exitCode(1));
    }

    private void print(Value error, @Nullable Site site) {
        if (process.crashReport != null) {
            realm.run.site = site;
            process.crashReport.accept(error);
            return;
        }
        String text;
        try {
            text = Inspect.format(realm, error);
        } catch (Thrown unprintable) {
            text = error.describe();
        }
        realm.run.site = site;
        realm.run.output.println(Stream.STDERR, "Uncaught " + text);
    }

    /** From Node 15, a rejection that no listener takes becomes an uncaught exception. Before that it was a warning. */
    public void rejection(JsPromise promise) {
        Value reason = promise.result();
        reported.put(promise, ++rejections);
        if (process.announce("unhandledRejection", "process.rejection-event", reason, promise)) {
            return;
        }
        Site site = placeOf(promise);
        realm.run.site = site;
        realm.run.log.fact("unhandled-rejection", reason.describe(), promise.site());
        boolean fatal = realm.has(LoopChange.FATAL_REJECTIONS);
        String rule = fatal ? "process.rejection-fatal" : "process.rejection-warns";
        realm.run.log.starting(Queues.PROCESS, site, Phrase.of(rule, Marks.excerpt(reason.describe())));
        if (fatal) {
            raise(isErrorLike(reason) ? reason : wrap(reason), site, "unhandledRejection");
        } else {
            warnOfRejection(reason);
        }
    }

    private static @Nullable Site placeOf(JsPromise promise) {
        return promise.result() instanceof JsError error && error.site != null ? error.site : promise.site();
    }

    private static boolean isErrorLike(Value reason) {
        return reason instanceof Unknown || (reason instanceof JsObject object && object.hasOwn(Names.STACK));
    }

    private Value wrap(Value reason) {
        String message = ORIGIN_OF_REJECTION + " The promise rejected with the reason \"" + reason.describe() + "\".";
        return NodeErrors.named(realm, "UnhandledPromiseRejection", message)
                .put("code", JsString.of("ERR_UNHANDLED_REJECTION"));
    }

    private void warnOfRejection(Value reason) {
        String name = "UnhandledPromiseRejectionWarning";
        String advice = realm.has(CoreChange.REJECTION_WARNING_NAMES_FLAG)
                ? " To terminate the node process on unhandled promise rejection, use the CLI flag"
                        + " `--unhandled-rejections=strict`"
                        + " (see https://nodejs.org/api/cli.html#cli_unhandled_rejections_mode)."
                : "";
        warn(name, reason instanceof JsError error ? error.get(Names.STACK).toText() : reason.describe());
        warn(name, "Unhandled promise rejection. " + ORIGIN_OF_REJECTION + advice + numbered(rejections));
        if (!warnedOfDeprecation) {
            warnedOfDeprecation = true;
            String message = "Unhandled promise rejections are deprecated. In the future, promise rejections that are"
                    + " not handled will terminate the Node.js process with a non-zero exit code.";
            process.emitWarning(
                    NodeErrors.named(realm, "DeprecationWarning", message).put("code", JsString.of("DEP0018")));
        }
    }

    public void lateHandler(JsPromise promise) {
        Integer number = reported.remove(promise);
        if (number != null && !process.announce("rejectionHandled", "process.handled-event", promise)) {
            warn("PromiseRejectionHandledWarning", "Promise rejection was handled asynchronously" + numbered(number));
        }
    }

    private static String numbered(int rejection) {
        return " (rejection id: " + rejection + ")";
    }

    private void warn(String name, String message) {
        process.emitWarning(NodeErrors.named(realm, name, message));
    }
}
