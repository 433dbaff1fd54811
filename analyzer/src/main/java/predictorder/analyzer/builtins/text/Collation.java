package predictorder.analyzer.builtins.text;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.function.Supplier;
import predictorder.analyzer.builtins.support.Locales;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/**
 * {@code localeCompare} in en-US, for ASCII and accented letters; any other order is unknown. The JDK's collator skips
 * spaces and hyphens, which the engines' does not.
 */
final class Collation {
    /** The block of combining diacritical marks. */
    private static final int FIRST_ACCENT = 0x300;

    private static final int LAST_ACCENT = 0x36F;

    private static final String ORDER = "\t\n\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz";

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
                // Lower case sorts first, although its code units are the greater ones.
                return JsNumber.of(Integer.signum(right.compareTo(left)));
            }
        }
        Supplier<Value> order = () -> Unknown.integer(call.realm(), "order in the locale", -1, 1);
        Locales.check(call, 1);
        return Locales.derive(call, order, JsString.of(left));
    }

    private static int[] ranks(String decomposed) {
        return decomposed
                .chars()
                .filter(unit -> unit < FIRST_ACCENT || unit > LAST_ACCENT)
                .map(unit -> ORDER.indexOf(Character.toLowerCase(unit)))
                .toArray();
    }

    private static boolean areAllKnown(int[] ranks) {
        return Arrays.stream(ranks).allMatch(rank -> rank >= 0);
    }
}
