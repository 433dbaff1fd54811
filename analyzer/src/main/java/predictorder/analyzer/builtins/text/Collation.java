package predictorder.analyzer.builtins.text;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import predictorder.analyzer.builtins.support.Locales;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/**
 * {@code localeCompare} in en-US, for ASCII, the common Latin letters and the Russian ones; any other order is unknown. The JDK's collator skips
 * spaces and hyphens, which the engines' does not.
 */
final class Collation {
    /** The block of combining diacritical marks. */
    private static final int FIRST_ACCENT = 0x300;

    private static final int LAST_ACCENT = 0x36F;

    private static final String ORDER = "\t\n\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz"
            + "абвгдежзийклмнопрстуфхцчшщъыьэюя";

    /** Letters that do not decompose but sort as these do, and the one accented letter that has a place of its own. */
    private static final Map<String, String> SORTED_AS =
            Map.of("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ð", "d", "ħ", "h", "и\u0306", "й");

    private Collation() {}

    static Value compare(Call call, String first, String second) {
        call.realm().run.budget.allocate(8L * (first.length() + second.length()));
        String left = Normalizer.normalize(first, Normalizer.Form.NFD);
        String right = Normalizer.normalize(second, Normalizer.Form.NFD);
        if (left.equals(right)) {
            return JsNumber.of(0);
        }
        int[] leftRanks = ranks(left);
        int[] rightRanks = ranks(right);
        if (Locales.isPlainEnglish(call, 1) && areAllKnown(leftRanks) && areAllKnown(rightRanks)) {
            int order = Arrays.compare(leftRanks, rightRanks);
            if (order != 0) {
                return JsNumber.of(Integer.signum(order));
            }
            if (left.equalsIgnoreCase(right)) {
                char differing = left.charAt(Arrays.mismatch(left.toCharArray(), right.toCharArray()));
                return JsNumber.of(Character.isLowerCase(differing) ? -1 : 1);
            }
        }
        Supplier<Value> order = () -> Unknown.integer(call.realm(), "order in the locale", -1, 1);
        Locales.check(call, 1);
        return Locales.derive(call, order, JsString.of(left));
    }

    private static int[] ranks(String decomposed) {
        String letters = decomposed.toLowerCase(Locale.ROOT);
        for (Map.Entry<String, String> letter : SORTED_AS.entrySet()) {
            letters = letters.replace(letter.getKey(), letter.getValue());
        }
        return letters.chars()
                .filter(unit -> unit < FIRST_ACCENT || unit > LAST_ACCENT)
                .map(unit -> ORDER.indexOf(unit))
                .toArray();
    }

    private static boolean areAllKnown(int[] ranks) {
        return Arrays.stream(ranks).allMatch(rank -> rank >= 0);
    }
}
