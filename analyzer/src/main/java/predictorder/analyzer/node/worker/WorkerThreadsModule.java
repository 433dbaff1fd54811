package predictorder.analyzer.node.worker;

import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.analyzer.web.messaging.MessagePort;

/** https://nodejs.org/api/worker_threads.html */
public final class WorkerThreadsModule extends CoreModule {
    private final ThreadSelf self;

    private WorkerThreadsModule(Realm realm) {
        super(realm, "worker_threads");
        this.self = ThreadSelf.of(realm);
    }

    public static Value create(Realm realm) {
        return new WorkerThreadsModule(realm);
    }

    @Override
    protected void defineExports(Members exports) {
        exports.value("isMainThread", JsBoolean.of(self.id == 0));
        exports.value("isInternalThread", JsBoolean.FALSE);
        exports.value("threadId", JsNumber.of(self.id));
        exports.value("threadName", self.name);
        exports.value("parentPort", self.parentPort);
        exports.value("workerData", self.data);
        exports.value("SHARE_ENV", realm.symbolFor("nodejs.worker_threads.SHARE_ENV"));
        exportGlobals(exports, "MessageChannel", "MessagePort", "BroadcastChannel");
        if (realm.has(CoreChange.RECEIVE_MESSAGE_ON_PORT)) {
            exports.method("receiveMessageOnPort", 1, call -> receive(call.argument(0)));
        }
        exports.value("Worker", new WorkerClass(Io.of(realm)).constructor());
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
