package predictorder.analyzer.builtins.text;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Locales;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/**
 * {@code localeCompare} in en-US, for ASCII, the common Latin letters and the Russian ones; any other order is unknown.
 * The JDK's collator skips spaces and hyphens, which the engines' does not.
 *
 * @param isNumeric whether a run of digits sorts by its value
 */
record Collation(boolean isNumeric, boolean heedsAccents, boolean heedsCase) {
    /** The combining marks that are plain accents. Some later ones are letters. */
    private static final int FIRST_ACCENT = 0x300;

    private static final int LAST_ACCENT = 0x333;

    private static final String ORDER = "\t\n\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz"
            + "абвгдежзийклмнопрстуфхцчшщъыьэюя";

    private static final Pattern LEADING_ZEROS = Pattern.compile("(^|[^0-9])0+(?=[0-9])");
    private static final String BREVE = "\u0306";

    /** Letters that do not decompose, with the ones that they sort as. */
    private static final Map<String, String> SORTED_AS =
            Map.of("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ð", "d", "ħ", "h");

    static Value compare(Call call, String first, String second) {
        call.realm().run.budget.allocate(8L * (first.length() + second.length()));
        String left = Normalizer.normalize(first, Normalizer.Form.NFD);
        String right = Normalizer.normalize(second, Normalizer.Form.NFD);
        if (left.equals(right)) {
            return JsNumber.of(0);
        }
        Collation collation = of(call.argument(2));
        Integer order = collation != null && Locales.isEnglish(call, 1) ? collation.order(left, right) : null;
        if (order != null) {
            return JsNumber.of(Integer.signum(order));
        }
        Supplier<Value> unknown = () -> Unknown.integer(call.realm(), "order in the locale", -1, 1);
        Locales.check(call, 1);
        return Locales.derive(call, unknown, JsString.of(left));
    }

    /** Null for options without a model. */
    private static @Nullable Collation of(Value given) {
        if (!(given instanceof JsObject options)) {
            return given.isUndefined() ? new Collation(false, true, true) : null;
        }
        Value numeric = options.get("numeric");
        Value sensitivity = options.get("sensitivity");
        String level =
                sensitivity.isUndefined() ? "variant" : sensitivity instanceof JsString ? sensitivity.toStr() : "";
        boolean isModelled = (numeric.isUndefined() || numeric instanceof JsBoolean)
                && List.of("base", "accent", "variant").contains(level)
                && Stream.of("usage", "localeMatcher", "collation", "caseFirst", "ignorePunctuation")
                        .allMatch(other -> options.get(other).isUndefined());
        return isModelled ? new Collation(numeric.isTruthy(), !level.equals("base"), level.equals("variant")) : null;
    }

    /** Letters decide first, then accents, then case. Null if it is not known. */
    private @Nullable Integer order(String first, String second) {
        String left = isNumeric ? withoutLeadingZeros(first) : first;
        String right = isNumeric ? withoutLeadingZeros(second) : second;
        int[] leftRanks = ranks(left);
        int[] rightRanks = ranks(right);
        if (!areAllKnown(leftRanks) || !areAllKnown(rightRanks)) {
            return null;
        }
        int order = Arrays.compare(leftRanks, rightRanks);
        if (order != 0 || !heedsAccents) {
            return order;
        }
        if (!left.equalsIgnoreCase(right)) {
            return null;
        }
        int differing = Arrays.mismatch(left.toCharArray(), right.toCharArray());
        return differing < 0 || !heedsCase ? 0 : Character.isLowerCase(left.charAt(differing)) ? -1 : 1;
    }

    private static String withoutLeadingZeros(String text) {
        return LEADING_ZEROS.matcher(text).replaceAll("$1");
    }

    private int[] ranks(String decomposed) {
        // The short i is the one accented letter with a place of its own.
        String letters = decomposed.toLowerCase(Locale.ROOT).replace("и" + BREVE, "й");
        for (Map.Entry<String, String> letter : SORTED_AS.entrySet()) {
            letters = letters.replace(letter.getKey(), letter.getValue());
        }
        // A number starts with two more ranks: one that places it among the letters, and its count of digits.
        int[] ranks = new int[3 * letters.length()];
        int count = 0;
        for (int i = 0; i < letters.length(); i++) {
            char unit = letters.charAt(i);
            if (isNumeric && isDigit(letters, i) && !isDigit(letters, i - 1)) {
                int end = i;
                while (isDigit(letters, end)) {
                    end++;
                }
                ranks[count++] = ORDER.indexOf('0');
                ranks[count++] = end - i;
            }
            if (!isAccent(letters, i)) {
                ranks[count++] = ORDER.indexOf(unit);
            }
        }
        return Arrays.copyOf(ranks, count);
    }

    /** A breve after another mark may still belong to a short i, so it gets no rank and the order is unknown. */
    private static boolean isAccent(String letters, int at) {
        boolean isSecond = at > 0 && isMark(letters.charAt(at - 1));
        return isMark(letters.charAt(at)) && !(isSecond && letters.startsWith(BREVE, at) && letters.contains("и"));
    }

    private static boolean isMark(char unit) {
        return unit >= FIRST_ACCENT && unit <= LAST_ACCENT;
    }

    private static boolean isDigit(String text, int at) {
        return at >= 0 && at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    private static boolean areAllKnown(int[] ranks) {
        return Arrays.stream(ranks).allMatch(rank -> rank >= 0);
    }
}
