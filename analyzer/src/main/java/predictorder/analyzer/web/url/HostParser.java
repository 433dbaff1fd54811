package predictorder.analyzer.web.url;

import java.net.IDN;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;

/** https://url.spec.whatwg.org/#host-parsing */
final class HostParser {
    private static final String FORBIDDEN = " #/:<>?@[\\]^|";
    private static final String DECIMAL_ADDRESS = "((25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)(\\.(?!$)|$)){4}";

    /** Names on which the JDK's IDNA of 2003 and a URL disagree: https://unicode.org/reports/tr46/#Deviations */
    private static final String DEVIATING_NAME = "\\..*|.*([ßẞς\\u200C\\u200D]|\\.\\.|[^.]{40}).*";

    private HostParser() {}

    /** The host as a URL spells it, or null if it is invalid. An address must already be in its usual form. */
    static @Nullable String parse(String text, boolean special) {
        if (Marks.hasUnknown(text)) {
            return text;
        }
        if (text.startsWith("[")) {
            return text.matches("\\[[\\p{XDigit}:.]+]") ? usual(text, !text.matches(".*([\\[:]0|\\.).*")) : null;
        }
        String name = special ? Percent.decode(text) : text;
        if (name.chars().anyMatch(c -> c < ' ' || FORBIDDEN.indexOf(c) >= 0 || (special && c == '%'))) {
            return null;
        }
        if (!special) {
            return Percent.OPAQUE.encode(name);
        }
        if (name.matches("(?i)(.*\\.)?(\\d+|0x\\p{XDigit}*)\\.?")) {
            return name.matches("(\\d+\\.){3,}\\d+")
                            && !name.matches(DECIMAL_ADDRESS)
                            && !name.matches("(.*\\.)?0\\d.*")
                    ? null
                    : usual(name, name.matches(DECIMAL_ADDRESS));
        }
        if (name.chars().allMatch(c -> c < 0x80)) {
            return name.toLowerCase(Locale.ROOT);
        }
        try {
            return IDN.toASCII(usual(name, !name.matches(DEVIATING_NAME)), IDN.ALLOW_UNASSIGNED)
                    .toLowerCase(Locale.ROOT);
        } catch (IllegalArgumentException invalid) {
            return null;
        }
    }

    private static String usual(String address, boolean isUsual) {
        if (!isUsual) {
            throw Stop.unsupported(Phrase.of("web.unusual-address", address));
        }
        return address.toLowerCase(Locale.ROOT);
    }
}
