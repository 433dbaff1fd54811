package predictorder.analyzer.builtins.text;

import java.util.List;
import predictorder.analyzer.builtins.support.Releases;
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
        service(members, "Collator", "");
        service(members, "DateTimeFormat", "formatToParts formatRange formatRangeToParts");
        service(members, "NumberFormat", "formatToParts formatRange formatRangeToParts");
        service(members, "PluralRules", "select selectRange");
        service(members, "RelativeTimeFormat", "format formatToParts");
        service(members, "ListFormat", "format formatToParts");
        service(members, "Segmenter", "segment");
        for (String name :
                List.of("Locale", "DisplayNames", "DurationFormat", "getCanonicalLocales", "supportedValuesOf")) {
            members.lazy(name, () -> Unmodelled.function(realm, "Intl." + name));
        }
        members.toStringTag("Intl");
        Releases.hideNewer(this, realm, "Intl", "");
    }

    private void service(Members members, String name, String methods) {
        members.lazy(name, () -> new IntlService(realm, name, methods).constructor());
    }
}
