package predictorder.analyzer.browser.indexeddb;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import predictorder.analyzer.browser.catalog.ApiInterface;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.browser.dom.DomErrors;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.EventTarget;

/** An {@code IDBDatabase}, which is one connection to a database. */
final class IdbConnection extends EventTarget {
    static final MemberTable<IdbConnection> TABLE = new MemberTable<>(IdbConnection.class);

    static {
        TABLE.handlers(ApiInterface.of("IDBDatabase"), (connection, type) -> connection);
        TABLE.getter("name", connection -> connection.database.name);
        TABLE.getter("version", connection -> JsNumber.of(connection.version));
        TABLE.getter("objectStoreNames", connection -> new NameList(connection.realm, connection.stores.keySet()));
        TABLE.method("transaction", IdbConnection::transaction);
        TABLE.method("createObjectStore", IdbConnection::createStore);
        TABLE.procedure("deleteObjectStore", IdbConnection::deleteStore);
        TABLE.procedure("close", (connection, call) -> connection.close());
    }

    final Database database;
    double version;
    Map<String, StoreData> stores;

    /** Whether {@code close} has been called. Its transactions still finish. */
    boolean closing;

    IdbConnection(Realm realm, Database database) {
        super(realm, IdbClasses.prototype(realm, "IDBDatabase"));
        this.database = database;
        this.version = database.version;
        this.stores = database.stores;
    }

    static Value option(Call call, int index, String name) {
        return call.argument(index).isNullish() ? Undefined.VALUE : call.realm().get(call.argument(index), name);
    }

    void close() {
        closing = true;
        database.dropClosedConnections();
    }

    private Value transaction(Call call) {
        Value given = call.argument(0);
        Set<String> scope = new LinkedHashSet<>();
        boolean isList = given instanceof JsObject object && object.has(JsSymbol.ITERATOR);
        for (Value name : isList ? Iteration.toList(realm, given) : List.of(given)) {
            scope.add(name.toStr());
        }
        String mode =
                call.argument(1).isUndefined() ? "readonly" : call.argument(1).toStr();
        if (!mode.equals("readonly") && !mode.equals("readwrite")) {
            throw DomErrors.typeError();
        }
        if (closing || database.transactions.upgrade() != null) {
            throw DomErrors.named(realm, "InvalidStateError");
        }
        if (scope.isEmpty() || !stores.keySet().containsAll(scope)) {
            throw DomErrors.named(realm, scope.isEmpty() ? "InvalidAccessError" : "NotFoundError");
        }
        Transaction transaction = new Transaction(realm, this, mode, scope);
        database.transactions.enter(transaction);
        database.loop.afterMicrotasks(transaction::deactivate);
        return transaction;
    }

    private Transaction requireUpgrade(Call call) {
        Transaction upgrade = database.transactions.upgrade();
        if (upgrade == null || upgrade.connection != this) {
            throw DomErrors.named(realm, "InvalidStateError");
        }
        if (!upgrade.isActive() && realm.run.runtime.family() == JsRuntime.Family.FIREFOX) {
            throw upgrade.tooLate(call, "InvalidStateError");
        }
        upgrade.requireActive(call);
        return upgrade;
    }

    private Value createStore(Call call) {
        String name = call.argument(0).toStr();
        boolean autoIncrement = option(call, 1, "autoIncrement").isTruthy();
        Value given = option(call, 1, "keyPath");
        Transaction upgrade = requireUpgrade(call);
        KeyPath path = given.isNullish() ? null : KeyPath.parse(realm, given);
        if (stores.containsKey(name)) {
            throw DomErrors.named(realm, "ConstraintError");
        }
        if (autoIncrement && path != null && !path.isWritable()) {
            throw DomErrors.named(realm, "InvalidAccessError");
        }
        StoreData data = new StoreData(realm, name, path, autoIncrement);
        stores.put(name, data);
        return upgrade.handleOf(data);
    }

    private void deleteStore(Call call) {
        String name = call.argument(0).toStr();
        requireUpgrade(call);
        if (stores.remove(name) == null) {
            throw DomErrors.named(realm, "NotFoundError");
        }
    }
}
