package predictorder.analyzer.node.process;

import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.analyzer.web.messaging.MessagePort;

/** https://nodejs.org/api/worker_threads.html, as the main thread sees it. A worker itself is code without a model. */
public final class WorkerThreadsModule extends CoreModule {
    public WorkerThreadsModule(Realm realm) {
        super(realm, "worker_threads");
    }

    @Override
    protected void defineExports(Members exports) {
        exports.value("isMainThread", JsBoolean.TRUE);
        exports.value("isInternalThread", JsBoolean.FALSE);
        exports.value("threadId", JsNumber.of(0));
        exports.value("threadName", JsString.EMPTY);
        exports.value("parentPort", Null.VALUE);
        exports.value("workerData", Null.VALUE);
        exports.value("SHARE_ENV", realm.symbolFor("nodejs.worker_threads.SHARE_ENV"));
        exportGlobals(exports, "MessageChannel", "MessagePort", "BroadcastChannel");
        if (realm.has(CoreChange.RECEIVE_MESSAGE_ON_PORT)) {
            exports.method("receiveMessageOnPort", 1, call -> receive(call.argument(0)));
        }
        NativeClass worker = new NativeClass(realm, "Worker", 1, null) {
            @Override
            protected Value construct(Call call) {
                realm.run.guess(Phrase.of("process.assume-worker-silent"));
                return Unknown.foreign(realm, "Worker");
            }
        };
        exports.value("Worker", worker.constructor());
    }

    private Value receive(Value given) {
        if (!(given instanceof MessagePort port)) {
            if (given instanceof EventTarget || given instanceof Unknown) {
                throw Stop.unsupported("receiveMessageOnPort");
            }
            String message = "The \"port\" argument must be a MessagePort instance";
            throw NodeErrors.thrown(realm, Intrinsic.TYPE_ERROR, "ERR_INVALID_ARG_TYPE", message);
        }
        Value message = port.takeMessage();
        return message == null ? Undefined.VALUE : realm.newObject().put("message", message);
    }
}
