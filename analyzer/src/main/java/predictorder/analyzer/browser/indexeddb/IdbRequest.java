package predictorder.analyzer.browser.indexeddb;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.ApiInterface;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.browser.dom.DomErrors;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.EventClass;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.analyzer.web.event.WebEvent;

/** An {@code IDBRequest}. One without a source opens or deletes a database. */
final class IdbRequest extends EventTarget {
    static final MemberTable<IdbRequest> TABLE = new MemberTable<>(IdbRequest.class);

    static {
        TABLE.handlers(ApiInterface.of("IDBRequest"), (request, type) -> request);
        TABLE.handlers(ApiInterface.of("IDBOpenDBRequest"), (request, type) -> request);
        TABLE.getter("result", request -> request.onceDone(request.result));
        TABLE.getter("error", request -> request.onceDone(request.error));
        TABLE.getter("source", request -> Null.or(request.source));
        TABLE.getter("transaction", request -> Null.or(request.transaction));
        TABLE.getter("readyState", request -> JsString.of(request.done ? "done" : "pending"));
    }

    @Nullable
    Transaction transaction;

    private final @Nullable Value source;
    private Value result = Undefined.VALUE;
    private Value error = Null.VALUE;
    private boolean done;

    IdbRequest(Realm realm, @Nullable Value source, @Nullable Transaction transaction) {
        super(realm, IdbClasses.prototype(realm, source == null ? "IDBOpenDBRequest" : "IDBRequest"));
        realm.run.budget.allocateObject(128);
        this.source = source;
        this.transaction = transaction;
    }

    private Value onceDone(Value value) {
        if (!done) {
            throw DomErrors.named(realm, "InvalidStateError");
        }
        return value;
    }

    void reopen() {
        done = false;
    }

    /** Stores the result, and returns the event that tells of it. */
    WebEvent succeed(Value value) {
        done = true;
        result = value;
        return EventClass.of(realm).create("success");
    }

    /** Stores the error, and returns the event that tells of it. */
    WebEvent fail(Value exception) {
        done = true;
        result = Undefined.VALUE;
        error = exception;
        return EventClass.of(realm).create("error").bubbling().cancelable();
    }

    @Override
    protected @Nullable EventTarget parentFor(WebEvent event) {
        return source == null ? null : transaction;
    }
}
