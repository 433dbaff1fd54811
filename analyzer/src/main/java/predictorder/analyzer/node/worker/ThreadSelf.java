package predictorder.analyzer.node.worker;

import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** What a thread knows of itself. The fields start out as those of a main thread. */
final class ThreadSelf {
    int id;
    Value name = JsString.EMPTY;
    Value parentPort = Null.VALUE;
    Value data = Null.VALUE;

    static ThreadSelf of(Realm realm) {
        return realm.part(ThreadSelf.class, unused -> new ThreadSelf());
    }
}
