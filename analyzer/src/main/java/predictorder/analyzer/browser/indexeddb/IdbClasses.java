package predictorder.analyzer.browser.indexeddb;

import java.util.LinkedHashMap;
import java.util.Map;
import predictorder.analyzer.browser.catalog.ApiInterface;
import predictorder.analyzer.browser.catalog.ListedClass;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.browser.dom.DomErrors;
import predictorder.analyzer.browser.loop.BrowserLoop;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.EventClass;
import predictorder.analyzer.web.event.EventTargetClass;
import predictorder.analyzer.web.event.WebEvent;

/** IndexedDB's interfaces in one realm, each made when it is first needed. */
public final class IdbClasses {
    private static final String VERSION_CHANGE = "IDBVersionChangeEvent";

    private final Realm realm;
    private final Map<String, NativeClass> classes = new LinkedHashMap<>();
    private final EventClass versionChange;

    private IdbClasses(Realm realm) {
        this.realm = realm;
        this.versionChange = new EventClass(realm, VERSION_CHANGE, EventClass.of(realm))
                .attributes(JsNumber.of(0), "oldVersion")
                .attributes(Null.VALUE, "newVersion");
    }

    private static IdbClasses of(Realm realm) {
        return realm.part(IdbClasses.class, IdbClasses::new);
    }

    /** {@code indexedDB}, or one of its interfaces. */
    public static Value global(BrowserLoop loop, String name) {
        return name.equals("indexedDB")
                ? new IdbFactory(loop)
                : of(loop.realm()).named(name).constructor();
    }

    static JsObject prototype(Realm realm, String name) {
        return of(realm).named(name).prototype();
    }

    /** A new version of 0 stands for the deletion of the database. */
    static WebEvent versionEvent(Realm realm, String type, double oldVersion, double newVersion) {
        return of(realm)
                .versionChange
                .create(type)
                .with("oldVersion", JsNumber.of(oldVersion))
                .with("newVersion", newVersion == 0 ? Null.VALUE : JsNumber.of(newVersion));
    }

    /** The exception that a failed request or an aborted transaction carries. */
    static Value error(Realm realm, String name) {
        return DomErrors.named(realm, name).value(realm);
    }

    private NativeClass named(String name) {
        if (name.equals(VERSION_CHANGE) || name.equals("EventTarget")) {
            return name.equals(VERSION_CHANGE) ? versionChange : EventTargetClass.of(realm);
        }
        NativeClass type = classes.get(name);
        if (type == null) {
            MemberTable<?> table = tableOf(name);
            type = new IdbClass(ApiInterface.of(name), table);
            classes.put(name, type);
        }
        return type;
    }

    private static MemberTable<?> tableOf(String name) {
        return switch (name) {
            case "IDBFactory" -> IdbFactory.TABLE;
            case "IDBRequest", "IDBOpenDBRequest" -> IdbRequest.TABLE;
            case "IDBDatabase" -> IdbConnection.TABLE;
            case "IDBTransaction" -> Transaction.TABLE;
            case "IDBObjectStore" -> StoreHandle.TABLE;
            case "IDBIndex" -> IndexHandle.TABLE;
            case "IDBCursor", "IDBCursorWithValue" -> IdbCursor.TABLE;
            case "IDBKeyRange" -> KeyRange.TABLE;
            case "DOMStringList" -> NameList.TABLE;
            default -> throw Stop.unsupported(name);
        };
    }

    private final class IdbClass extends ListedClass {
        private final ApiInterface listing;

        IdbClass(ApiInterface listing, MemberTable<?> table) {
            super(
                    IdbClasses.this.realm,
                    listing,
                    listing.parent().equals("Object") ? null : named(listing.parent()),
                    table);
            this.listing = listing;
        }

        @Override
        protected void defineStatics(Members members) {
            if (listing.name().equals("IDBKeyRange")) {
                KeyRange.defineStatics(members.enumerable());
            }
        }
    }
}
