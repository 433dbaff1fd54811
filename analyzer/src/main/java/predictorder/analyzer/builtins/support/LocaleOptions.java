package predictorder.analyzer.builtins.support;

import java.util.Arrays;
import java.util.List;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Value;

/** The common options of {@code Intl} and of the {@code toLocaleString} methods, with values that surely throw nothing. */
final class LocaleOptions {
    private static final int MOST_DIGITS = 20;

    private LocaleOptions() {}

    static boolean areValid(Value given) {
        if (!(given instanceof JsObject options)) {
            return given.isUndefined();
        }
        boolean styled = false;
        boolean itemized = false;
        for (Key key : options.enumerableKeys()) {
            Value value = options.get(key);
            if (!value.isUndefined() && !isValid(key.toText(), value, options)) {
                return false;
            }
            boolean isStyle = key.toText().endsWith("eStyle");
            styled |= isStyle;
            itemized |= !isStyle && !List.of("timeZone", "hour12", "hourCycle").contains(key.toText());
        }
        return !(styled && itemized);
    }

    private static boolean isValid(String name, Value value, JsObject options) {
        if (value instanceof JsBoolean) {
            return List.of("hour12", "useGrouping", "numeric", "ignorePunctuation")
                    .contains(name);
        } else if (value instanceof JsNumber digits) {
            double most = options.get("maximumFractionDigits") instanceof JsNumber limit ? limit.value : MOST_DIGITS;
            boolean fraction = name.equals("minimumFractionDigits") || name.equals("maximumFractionDigits");
            return fraction
                    ? digits.value >= 0 && digits.value <= Math.min(most, MOST_DIGITS)
                    : (name.equals("minimumIntegerDigits") || name.equals("maximumSignificantDigits"))
                            && digits.value >= 1
                            && digits.value <= MOST_DIGITS;
        }
        String text = value instanceof JsString ? value.toStr() : "";
        return switch (name) {
            case "timeZone" -> Locales.isZone(text);
            case "currency" -> text.matches("[A-Za-z]{3}");
            case "style" ->
                text.equals("currency")
                        ? options.get("currency") instanceof JsString
                        : isAmong(text, "decimal percent");
            case "year", "day", "hour", "minute", "second" -> isAmong(text, "numeric 2-digit");
            case "month" -> isAmong(text, "numeric 2-digit long short narrow");
            case "weekday", "era" -> isAmong(text, "long short narrow");
            case "timeZoneName", "compactDisplay" -> isAmong(text, "long short");
            case "dateStyle", "timeStyle" -> isAmong(text, "full long medium short");
            case "hourCycle" -> isAmong(text, "h11 h12 h23 h24");
            case "notation" -> isAmong(text, "standard scientific engineering compact");
            case "sensitivity" -> isAmong(text, "base accent case variant");
            case "numeric" -> isAmong(text, "always auto");
            case "granularity" -> isAmong(text, "grapheme word sentence");
            default -> false;
        };
    }

    private static boolean isAmong(String word, String words) {
        return Arrays.asList(words.split(" ", -1)).contains(word);
    }
}
