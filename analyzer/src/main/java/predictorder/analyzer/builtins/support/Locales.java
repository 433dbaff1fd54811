package predictorder.analyzer.builtins.support;

import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** The one locale that is modelled: en-US with no options. */
public final class Locales {
    private Locales() {}

    /** Whether the locales at that position and the options after them ask for it. With none, that is an assumption. */
    public static boolean isPlainEnglish(Call call, int position) {
        Value locales = call.argument(position);
        if (!call.argument(position + 1).isUndefined()) {
            return false;
        }
        if (locales.isUndefined()) {
            call.realm().run.assume(Phrase.of("library.assume-locale"));
            return true;
        }
        return locales.equals(JsString.of("en-US")) || locales.equals(JsString.of("en"));
    }

    public static Value unknownText(Realm realm, String what) {
        return Unknown.of(realm, UnknownType.STRING, "localized " + what);
    }
}
