package predictorder.analyzer.browser.indexeddb;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.loop.BrowserLoop;
import predictorder.analyzer.browser.loop.TaskKind;
import predictorder.analyzer.browser.loop.TaskSource;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.WebEvent;

/** A database, and the requests to open or delete it, which go one by one: https://w3c.github.io/IndexedDB/#opening */
final class Database {
    /** Asks for whichever version the database has. */
    static final double CURRENT = -1;

    /** The version of a database that does not exist, so to ask for it is to delete. */
    static final double NONE = 0;

    final BrowserLoop loop;
    final Value name;
    final TransactionQueue transactions;
    double version = NONE;
    Map<String, StoreData> stores = new LinkedHashMap<>();

    private final Realm realm;
    private final TaskSource source;
    private final List<IdbConnection> connections = new ArrayList<>();

    /** The first is being served. */
    private final List<OpenRequest> requests = new ArrayList<>();

    private boolean awaitsClosing;

    private static final class OpenRequest {
        final IdbRequest request;
        final transient @Nullable Site site;
        double wanted;

        OpenRequest(IdbRequest request, double wanted, @Nullable Site site) {
            this.request = request;
            this.wanted = wanted;
            this.site = site;
        }
    }

    Database(BrowserLoop loop, Value name) {
        this.loop = loop;
        this.realm = loop.realm();
        this.name = name;
        this.transactions = new TransactionQueue(loop);
        this.source = new TaskSource(loop, TaskKind.SLOW_STORAGE);
    }

    IdbRequest open(double wanted) {
        IdbRequest request = new IdbRequest(realm, null, null);
        requests.add(new OpenRequest(request, wanted, realm.run.here()));
        if (requests.size() == 1) {
            serveFirst();
        } else {
            realm.run.log.note("storage.open-waits", Site.lineOf(served().site));
        }
        return request;
    }

    private OpenRequest served() {
        return requests.get(0);
    }

    private void later(String label, Runnable work) {
        source.queue(new IdbTask(realm.run, Phrase.of(label), served().site, work), "storage.open-queued");
    }

    private void serveFirst() {
        later(served().wanted == NONE ? "storage.label-delete" : "storage.label-open", this::examine);
    }

    private void examine() {
        OpenRequest open = served();
        open.wanted = open.wanted == CURRENT ? Math.max(1, version) : open.wanted;
        if (open.wanted == NONE || open.wanted > version) {
            askToClose(new ArrayList<>(connections), false);
        } else if (open.wanted < version) {
            answer(open.request.fail(IdbClasses.error(realm, "VersionError")));
        } else {
            answer(open.request.succeed(connect()));
        }
    }

    private IdbConnection connect() {
        IdbConnection connection = new IdbConnection(realm, this);
        connections.add(connection);
        return connection;
    }

    private void answer(WebEvent event) {
        transactions.endUpgrade();
        served().request.dispatch(event);
        requests.remove(0);
        if (!requests.isEmpty()) {
            serveFirst();
        }
    }

    /** Each connection gets a task. {@code blocked} follows if one has not closed by the end of its own. */
    private void askToClose(List<IdbConnection> others, boolean wasRefused) {
        if (others.isEmpty()) {
            changeVersion();
            return;
        }
        IdbConnection other = others.remove(0);
        boolean lingers =
                other.closing && connections.contains(other) && realm.run.runtime.family() == JsRuntime.Family.CHROME;
        if (!other.closing) {
            other.dispatch(versionEvent("versionchange"));
        }
        boolean refused = wasRefused || lingers || !other.closing;
        if (!others.isEmpty()) {
            later("storage.label-versionchange", () -> askToClose(others, refused));
        } else if (refused) {
            later("storage.label-blocked", () -> {
                served().request.dispatch(versionEvent("blocked"));
                awaitClosing();
            });
        } else {
            awaitClosing();
        }
    }

    private WebEvent versionEvent(String type) {
        return IdbClasses.versionEvent(realm, type, version, served().wanted);
    }

    private void awaitClosing() {
        awaitsClosing = true;
        dropClosedConnections();
        if (awaitsClosing) {
            realm.run.log.note("storage.awaits-closing");
        }
    }

    void dropClosedConnections() {
        connections.removeIf(connection -> connection.closing && !transactions.hasAnyOf(connection));
        if (awaitsClosing && connections.isEmpty()) {
            awaitsClosing = false;
            later(served().wanted == NONE ? "storage.label-delete" : "storage.label-upgrade", this::changeVersion);
        }
    }

    private void changeVersion() {
        OpenRequest open = served();
        WebEvent event = versionEvent(open.wanted == NONE ? "success" : "upgradeneeded");
        double oldVersion = version;
        Map<String, StoreData> oldStores = stores;
        version = open.wanted;
        stores = new LinkedHashMap<>(version == NONE ? Map.of() : oldStores);
        if (version == NONE) {
            open.request.succeed(Undefined.VALUE);
            answer(event);
            return;
        }
        IdbConnection connection = connect();
        Transaction upgrade = new Transaction(realm, connection, Transaction.UPGRADE, Set.of());
        transactions.enter(upgrade);
        open.request.succeed(connection);
        open.request.transaction = upgrade;
        Runnable revert = () -> {
            version = oldVersion;
            stores = oldStores;
            connection.version = oldVersion;
            connection.stores = oldStores;
        };
        upgrade.runUpgrade(open.request, event, revert, () -> endUpgrade(upgrade));
    }

    private void endUpgrade(Transaction upgrade) {
        IdbRequest request = served().request;
        IdbConnection connection = upgrade.connection;
        request.transaction = null;
        connection.closing |= upgrade.isAborted();
        later(
                "storage.label-open",
                () -> answer(
                        connection.closing
                                ? request.fail(IdbClasses.error(realm, "AbortError"))
                                : request.succeed(connection)));
    }
}
