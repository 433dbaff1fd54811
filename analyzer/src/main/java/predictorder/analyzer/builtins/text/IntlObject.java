package predictorder.analyzer.builtins.text;

import predictorder.analyzer.builtins.support.Releases;
import predictorder.analyzer.value.ExactKeyOrders;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Unmodelled;

/** https://tc39.es/ecma402/. Its services hold no data on locales, so most of what they give is unknown. */
public final class IntlObject extends Namespace {
    private IntlObject(Realm realm) {
        super(realm);
    }

    public static JsObject create(Realm realm) {
        return new IntlObject(realm);
    }

    @Override
    protected void defineMembers(Members members) {
        withoutModel(members, "getCanonicalLocales");
        withoutModel(members, "supportedValuesOf");
        service(members, "DateTimeFormat", "formatToParts formatRange formatRangeToParts");
        service(members, "NumberFormat", "formatToParts formatRange formatRangeToParts");
        service(members, "Collator", "");
        service(members, "PluralRules", "select selectRange");
        service(members, "RelativeTimeFormat", "format formatToParts");
        service(members, "ListFormat", "format formatToParts");
        withoutModel(members, "Locale");
        withoutModel(members, "DisplayNames");
        service(members, "Segmenter", "segment");
        withoutModel(members, "DurationFormat");
        if (realm.run.runtime.isNode()) {
            ExactKeyOrders.declare(realm, this);
        }
        members.toStringTag("Intl");
        Releases.hideNewer(this, realm, "Intl", "");
    }

    private void withoutModel(Members members, String name) {
        members.lazy(name, () -> Unmodelled.function(realm, "Intl." + name));
    }

    private void service(Members members, String name, String methods) {
        members.lazy(name, () -> new IntlService(realm, name, methods).constructor());
    }
}
