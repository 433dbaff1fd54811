package predictorder.analyzer.browser.indexeddb;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.ApiInterface;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.browser.dom.DomErrors;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.EventClass;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.analyzer.web.event.WebEvent;

/** An {@code IDBTransaction}: https://w3c.github.io/IndexedDB/#transaction-lifecycle */
final class Transaction extends EventTarget {
    static final MemberTable<Transaction> TABLE = new MemberTable<>(Transaction.class);
    static final String UPGRADE = "versionchange";

    static {
        TABLE.handlers(ApiInterface.of("IDBTransaction"), (transaction, type) -> transaction);
        TABLE.getter("db", transaction -> transaction.connection);
        TABLE.getter("mode", transaction -> JsString.of(transaction.mode));
        TABLE.getter("error", transaction -> transaction.error);
        TABLE.getter("objectStoreNames", transaction -> new NameList(transaction.realm, transaction.scope()));
        TABLE.method("objectStore", Transaction::objectStore);
        TABLE.procedure("commit", (transaction, call) -> transaction.commit());
        TABLE.procedure("abort", (transaction, call) -> transaction.abortOnRequest());
    }

    private enum State {
        OPEN,
        /** It ran out of requests. */
        COMMITTED_ITSELF,
        COMMITTED,
        ABORTED
    }

    final IdbConnection connection;
    final transient @Nullable Site site;

    /** The answers that are still to come, oldest first. The last may be its {@code complete} or {@code abort}. */
    final List<IdbTask> tasks = new ArrayList<>();

    private final String mode;
    private final Set<String> storeNames;
    private final Map<StoreData, StoreHandle> handles = new LinkedHashMap<>();
    private final List<Runnable> undo = new ArrayList<>();
    private State state = State.OPEN;
    private Value error = Null.VALUE;
    private boolean active = true;
    private int pendingRequests;

    /** What follows the end of an upgrade. */
    private Runnable afterEnd = () -> {};

    Transaction(Realm realm, IdbConnection connection, String mode, Set<String> storeNames) {
        super(realm, IdbClasses.prototype(realm, "IDBTransaction"));
        realm.run.budget.allocateObject(256);
        this.connection = connection;
        this.mode = mode;
        this.storeNames = storeNames;
        this.site = realm.run.here();
    }

    Set<String> scope() {
        return isUpgrade() ? connection.stores.keySet() : storeNames;
    }

    boolean writes() {
        return !mode.equals("readonly");
    }

    boolean isUpgrade() {
        return mode.equals(UPGRADE);
    }

    boolean isOpen() {
        return state == State.OPEN;
    }

    boolean isActive() {
        return isOpen() && active;
    }

    boolean isAborted() {
        return state == State.ABORTED;
    }

    /** It has its stores to itself from here on, so this is the state that an abort goes back to. */
    void start() {
        for (String name : writes() && !isAborted() ? scope() : Set.<String>of()) {
            undo.add(Objects.requireNonNull(connection.stores.get(name)).save());
        }
    }

    /** Fires {@code upgradeneeded}. An abort also takes back the version and the list of stores. */
    void runUpgrade(IdbRequest request, WebEvent event, Runnable revert, Runnable then) {
        undo.add(revert);
        afterEnd = then;
        dispatchWhileActive(request, event);
        deactivate();
    }

    private Value objectStore(Call call) {
        String name = call.argument(0).toStr();
        requireOpen(call);
        StoreData data = scope().contains(name) ? connection.stores.get(name) : null;
        if (data == null) {
            throw DomErrors.named(realm, "NotFoundError");
        }
        return handleOf(data);
    }

    StoreHandle handleOf(StoreData data) {
        return handles.computeIfAbsent(data, unused -> new StoreHandle(realm, this, data));
    }

    void requireOpen(Call call) {
        if (!isOpen()) {
            throw tooLate(call, "InvalidStateError");
        }
    }

    void requireActive(Call call) {
        if (!isActive()) {
            throw tooLate(call, "TransactionInactiveError");
        }
    }

    /** Leaves the facts for a finding, unless the program has itself ended the transaction or it has failed. */
    Thrown tooLate(Call call, String errorName) {
        if (state == State.OPEN || state == State.COMMITTED_ITSELF) {
            realm.run.log.note("storage.inactive", Site.lineOf(site));
            realm.run.log.fact("transaction-inactive", errorName, realm.run.here());
            realm.run.log.fact("transaction-made", call.name(), site);
        }
        return DomErrors.named(realm, errorName);
    }

    /** Makes a request. The operation is carried out in its turn, and throws if the request fails. */
    IdbRequest request(Value source, Call call, Supplier<Value> operation) {
        IdbRequest request = new IdbRequest(realm, source, this);
        submit(request, call, operation, false);
        return request;
    }

    void submit(IdbRequest request, Call call, Supplier<Value> operation, boolean mayBeCached) {
        pendingRequests++;
        add(
                Phrase.of("storage.label-result", call.name()),
                realm.run.here(),
                mayBeCached,
                () -> answer(request, operation));
    }

    /** Makes a check in its turn among the requests, as a new unique index does. */
    void abortIf(Call call, BooleanSupplier violated) {
        add(Phrase.of("storage.label-result", call.name()), realm.run.here(), false, () -> {
            if (!isAborted() && violated.getAsBoolean()) {
                abort(IdbClasses.error(realm, "ConstraintError"));
            }
        });
    }

    private void add(Phrase label, @Nullable Site at, boolean mayBeCached, Runnable work) {
        TransactionQueue queue = connection.database.transactions;
        IdbTask task = new IdbTask(realm.run, label, at, () -> queue.run(this, work));
        task.mayBeCached = mayBeCached;
        queue.add(this, task);
    }

    private void answer(IdbRequest request, Supplier<Value> operation) {
        pendingRequests--;
        if (isAborted()) {
            request.dispatch(request.fail(IdbClasses.error(realm, "AbortError")));
            return;
        }
        Value failure = null;
        WebEvent event;
        try {
            event = request.succeed(operation.get());
        } catch (Thrown thrown) {
            failure = thrown.value(realm);
            event = request.fail(failure);
        }
        boolean handled = !dispatchWhileActive(request, event);
        if (failure != null && isOpen() && !handled) {
            abort(failure);
        } else if (failure != null && state == State.COMMITTED) {
            failAfterCommit(failure, handled);
        }
        deactivate();
    }

    /** After {@code commit()}, Chrome answers the other requests and then aborts. Firefox commits all the same. */
    private void failAfterCommit(Value failure, boolean handled) {
        if (realm.run.runtime.family() == JsRuntime.Family.CHROME && error == Null.VALUE) {
            if (handled) {
                throw Stop.unsupported("IDBTransaction.commit, preventDefault");
            }
            error = failure;
        }
    }

    /** False if a listener cancelled the event. */
    private boolean dispatchWhileActive(IdbRequest request, WebEvent event) {
        active = true;
        boolean goesOn = request.dispatch(event);
        if (event.didListenerThrow() && isOpen()) {
            abort(IdbClasses.error(realm, "AbortError"));
        }
        return goesOn;
    }

    /** The callback that could use it has ended, and so have its microtasks. */
    void deactivate() {
        active = false;
        if (isOpen() && pendingRequests == 0) {
            realm.run.log.note("storage.commits-itself", Site.lineOf(site));
            close(State.COMMITTED_ITSELF);
        }
    }

    private void commit() {
        if (!isActive()) {
            throw DomErrors.named(realm, "InvalidStateError");
        }
        close(State.COMMITTED);
    }

    private void abortOnRequest() {
        if (!isOpen()) {
            throw DomErrors.named(realm, "InvalidStateError");
        }
        abort(Null.VALUE);
    }

    private void abort(Value reason) {
        realm.run.log.note("storage.aborts", Site.lineOf(site));
        error = reason;
        undo.forEach(Runnable::run);
        close(State.ABORTED);
    }

    private void close(State next) {
        boolean wasOpen = isOpen();
        state = next;
        if (wasOpen) {
            add(Phrase.of("storage.label-end"), site, false, this::end);
        }
    }

    private void end() {
        if (!isAborted() && error != Null.VALUE) {
            abort(error);
        }
        undo.clear();
        connection.database.transactions.remove(this);
        WebEvent event = EventClass.of(realm).create(isAborted() ? "abort" : "complete");
        dispatch(isAborted() ? event.bubbling() : event);
        afterEnd.run();
        connection.database.dropClosedConnections();
    }

    @Override
    protected EventTarget parentFor(WebEvent event) {
        return connection;
    }
}
