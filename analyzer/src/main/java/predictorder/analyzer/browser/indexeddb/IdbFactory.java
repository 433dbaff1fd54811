package predictorder.analyzer.browser.indexeddb;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.browser.dom.DomErrors;
import predictorder.analyzer.browser.loop.BrowserLoop;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.WebErrors;

/** {@code indexedDB}, assumed to hold no database when the page opens. */
final class IdbFactory extends JsObject {
    static final MemberTable<IdbFactory> TABLE = new MemberTable<>(IdbFactory.class);

    static {
        TABLE.method("open", IdbFactory::open);
        TABLE.method(
                "deleteDatabase",
                (factory, call) -> factory.named(call.argument(0)).open(Database.NONE));
        TABLE.method(
                "cmp",
                (factory, call) -> JsNumber.of(Integer.signum(IdbKeys.compare(
                        IdbKeys.require(call.realm(), call.argument(0)),
                        IdbKeys.require(call.realm(), call.argument(1))))));
    }

    private final BrowserLoop loop;
    private final List<Database> databases = new ArrayList<>();

    IdbFactory(BrowserLoop loop) {
        super(IdbClasses.prototype(loop.realm(), "IDBFactory"));
        this.loop = loop;
    }

    private Value open(Call call) {
        Value given = call.argument(1);
        double version = given.isUndefined()
                ? Database.CURRENT
                : WebErrors.enforceRange(call.realm(), given).toNumber();
        if (version == Database.NONE) {
            throw DomErrors.typeError();
        }
        return named(call.argument(0)).open(version);
    }

    private Database named(Value given) {
        Realm realm = loop.realm();
        realm.run.assume(Phrase.of("storage.assume-empty"));
        String text = given.toText();
        Value name = given.typeOf().equals("string") ? given : realm.text(text);
        for (Database database : databases) {
            if (database.name == name || (!Marks.hasUnknown(text) && text.equals(database.name.toText()))) {
                return database;
            }
        }
        if (databases.stream().anyMatch(database -> mayBeEqual(text, database.name.toText()))) {
            realm.run.guess(Phrase.of("storage.guess-name", Marks.excerpt(text)));
        }
        databases.add(new Database(loop, name));
        return databases.get(databases.size() - 1);
    }

    /** Whether two texts agree up to the first unknown part of either. */
    private static boolean mayBeEqual(String a, String b) {
        return (Marks.hasUnknown(a) && b.startsWith(a.substring(0, a.indexOf(Marks.OPEN))))
                || (Marks.hasUnknown(b) && a.startsWith(b.substring(0, b.indexOf(Marks.OPEN))));
    }
}
