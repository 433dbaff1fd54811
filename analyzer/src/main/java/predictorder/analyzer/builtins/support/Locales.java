package predictorder.analyzer.builtins.support;

import java.util.Arrays;
import java.util.function.Supplier;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** The one locale that is modelled: en-US with no options. */
public final class Locales {
    private Locales() {}

    /** Whether the locales at that position and the options after them ask for it. */
    public static boolean isPlainEnglish(Call call, int position) {
        return call.argument(position + 1).isUndefined() && isEnglish(call, position);
    }

    /** With no locales at that position, English is an assumption. */
    public static boolean isEnglish(Call call, int position) {
        Value locales = call.argument(position);
        if (locales.isUndefined()) {
            call.realm().run.assume(Phrase.of("library.assume-locale"));
            return true;
        }
        return locales.equals(JsString.of("en-US")) || locales.equals(JsString.of("en"));
    }

    /** What a call gives that writes a value in a locale without a model. */
    public static Value unknownText(Call call, String what, Value subject) {
        return derive(call, () -> Unknown.of(call.realm(), UnknownType.STRING, "localized " + what), subject);
    }

    /** The same result for the same call. An object may have changed since an earlier one, so it prevents that. */
    public static Value derive(Call call, Supplier<Value> make, Value subject) {
        Value[] operands = Arrays.copyOf(call.arguments(), call.count() + 1);
        operands[call.count()] = subject;
        return Arrays.stream(call.arguments()).anyMatch(JsObject.class::isInstance)
                ? make.get()
                : Unknown.derive(call.realm(), call.callee(), make, operands);
    }

    /** Makes the run a guess unless the locales at that position and the options after them are plainly valid. */
    public static void check(Call call, int position) {
        Value locales = call.argument(position);
        Value[] tags = locales instanceof JsArray ? Arguments.list(call.realm(), locales) : new Value[] {locales};
        boolean valid = locales.isUndefined() || Arrays.stream(tags).allMatch(Locales::isTag);
        if (!valid || !LocaleOptions.areValid(call.argument(position + 1))) {
            call.realm().run.guess(Phrase.of("library.guess-locale-options"));
        }
    }

    private static boolean isTag(Value tag) {
        return tag instanceof JsString
                && tag.toStr().matches("default|[a-zA-Z]{2,3}(-[a-zA-Z]{4})?(-[a-zA-Z]{2}|-[0-9]{3})?");
    }

    /** Whether it names a time zone in the way that every runtime accepts. */
    public static boolean isZone(String name) {
        return name.equals("UTC") || (name.contains("/") && !name.startsWith("SystemV") && TimeZones.exists(name));
    }
}
