package predictorder.analyzer.node.worker;

import java.util.List;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.support.CoreClass;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.url.UrlClass;

/** https://nodejs.org/api/worker_threads.html#class-worker */
final class WorkerClass extends CoreClass {
    private static final List<String> UNMODELLED_OPTIONS = List.of("stdin", "resourceLimits");

    private final Io io;

    WorkerClass(Io io) {
        super(io.realm, "Worker", 1, io.events.emitterClass());
        this.io = io;
    }

    @Override
    protected Value construct(Call call) {
        if (!realm.has(WorkerChange.WORKERS_AS_MODELLED)) {
            throw Stop.unsupported("Worker");
        }
        Value options = Arguments.known(call.argument(1));
        for (String name : UNMODELLED_OPTIONS) {
            if (NodeErrors.option(options, name).isTruthy()) {
                throw Stop.unsupported("new Worker(…, { " + name + " })");
            }
        }
        if (NodeErrors.option(options, "execArgv") instanceof JsArray flags
                && flags.get("length").isTruthy()) {
            throw Stop.unsupported("new Worker(…, { execArgv })");
        } else if (NodeErrors.option(options, "env") instanceof JsSymbol) {
            throw Stop.unsupported("worker_threads.SHARE_ENV");
        }
        boolean isCode = NodeErrors.option(options, "eval").isTruthy();
        String code = isCode ? codeOf(call.argument(0)) : null;
        String path = isCode ? NodePaths.resolve("[worker eval]") : pathOf(call.argument(0));
        return new WorkerThread(io, call.prototypeOr(prototype()), path, code, options);
    }

    private String codeOf(Value given) {
        if (!given.typeOf().equals("string")) {
            throw NodeErrors.invalidArgValue(
                    realm, "options.eval", "must be false when 'filename' is not a string", JsBoolean.TRUE);
        }
        return given.toStr();
    }

    private String pathOf(Value given) {
        if (given instanceof UrlClass.UrlObject url) {
            String address = url.url().href();
            if (!address.startsWith(NodePaths.FILE_SCHEME)) {
                throw Stop.unsupported("new Worker(" + Marks.excerpt(address) + ")");
            }
            return NodePaths.resolve(
                    io.module("url").invoke("fileURLToPath", given).toText());
        } else if (!given.typeOf().equals("string")) {
            throw NodeErrors.invalidArgType(realm, "filename", "of type string or an instance of URL", given);
        }
        String name = given.toText();
        if (NodePaths.isAbsolute(name) || name.startsWith("./") || name.startsWith("../")) {
            return NodePaths.resolve(name);
        } else if (name.indexOf(Marks.OPEN) == 0) {
            throw Stop.unsupported(Phrase.of("unknown.needed", Marks.excerpt(name)));
        }
        String advice = name.startsWith(NodePaths.FILE_SCHEME)
                ? " Wrap file:// URLs with `new URL`."
                : name.startsWith("data:text/javascript") ? " Wrap data: URLs with `new URL`." : "";
        String message = "The worker script or module filename must be an absolute path or a relative path starting"
                + " with './' or '../'." + advice + " Received \"" + name + "\"";
        throw NodeErrors.thrown(realm, Intrinsic.TYPE_ERROR, "ERR_WORKER_PATH", message);
    }

    @Override
    protected void definePrototype(Members members) {
        ReceiverMembers<WorkerThread> workers = ReceiverMembers.of(members, WorkerThread.class);
        workers.queueing().isolated().procedure("postMessage", 0, WorkerThread::post);
        workers.queueing().isolated().method("terminate", 1, (worker, call) -> worker.terminate());
        workers.procedure("ref", 0, (worker, call) -> worker.setReferenced(true));
        workers.procedure("unref", 0, (worker, call) -> worker.setReferenced(false));
        workers.isolated().getter("threadId", WorkerThread::threadId);
        workers.getter("stdin", worker -> Null.VALUE);
        workers.getter("stdout", worker -> worker.out.readable());
        workers.getter("stderr", worker -> worker.errors.readable());
        members.unmodelled(
                "Worker.", "threadName resourceLimits performance getHeapSnapshot getHeapStatistics cpuUsage");
        members.method(JsSymbol.ASYNC_DISPOSE, 0, call -> {
            throw Stop.unsupported("Worker[Symbol.asyncDispose]");
        });
        Value shown = realm.text("Worker { " + Marks.unknown("internal fields") + " }");
        members.method(realm.symbolFor("nodejs.util.inspect.custom"), 0, call -> shown);
    }
}
