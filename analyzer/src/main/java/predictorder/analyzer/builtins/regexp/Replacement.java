package predictorder.analyzer.builtins.regexp;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.TextBuilder;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** Builds the result of {@code replace} from its matches, which come in order. */
public final class Replacement {
    private final Realm realm;
    private final Value replacer;
    private final @Nullable String template;
    private final String input;
    private final TextBuilder result;
    private int copied;

    public Replacement(Realm realm, Value replacer, String input) {
        this.realm = realm;
        this.replacer = replacer;
        this.template = isFunction(replacer) ? null : replacer.toText();
        this.input = input;
        this.result = new TextBuilder(realm);
    }

    /** An unknown replacer is taken for text. */
    public static boolean isFunction(Value replacer) {
        return replacer instanceof JsObject && replacer.isCallable();
    }

    public void replace(String matched, int position, List<Value> captures, Value groups) {
        String text = template == null
                ? callReplacer(matched, position, captures, groups)
                : expand(template, matched, position, captures, groups.isUndefined() ? null : realm.toObject(groups));
        if (position >= copied) {
            result.append(input, copied, position).append(text);
            copied = position + matched.length();
        }
    }

    public Value finish() {
        return result.append(input, Math.min(copied, input.length()), input.length())
                .toValue();
    }

    private String callReplacer(String matched, int position, List<Value> captures, Value groups) {
        List<Value> arguments = new ArrayList<>();
        arguments.add(JsString.of(matched));
        arguments.addAll(captures);
        arguments.add(JsNumber.of(position));
        arguments.add(JsString.of(input));
        if (!groups.isUndefined()) {
            arguments.add(groups);
        }
        return replacer.call(Undefined.VALUE, arguments.toArray(new Value[0])).toText();
    }

    /** https://tc39.es/ecma262/#sec-getsubstitution */
    private String expand(String text, String matched, int position, List<Value> captures, @Nullable JsObject groups) {
        TextBuilder expanded = new TextBuilder(realm);
        int done = 0;
        for (int sign = text.indexOf('$'); sign >= 0 && sign + 1 < text.length(); sign = text.indexOf('$', done)) {
            expanded.append(text, done, sign);
            done = sign + 2;
            char kind = text.charAt(sign + 1);
            int digits = captureNumber(text, sign + 1, 2, captures.size()) > 0 ? 2 : 1;
            int number = captureNumber(text, sign + 1, digits, captures.size());
            int nameEnd = kind == '<' && groups != null ? text.indexOf('>', sign) : -1;
            if (number > 0) {
                expanded.append(textOrEmpty(captures.get(number - 1)));
                done = sign + 1 + digits;
            } else if (groups != null && nameEnd >= 0) {
                expanded.append(textOrEmpty(groups.get(text.substring(done, nameEnd))));
                done = nameEnd + 1;
            } else {
                expanded.append(
                        switch (kind) {
                            case '$' -> "$";
                            case '&' -> matched;
                            case '`' -> input.substring(0, position);
                            case '\'' -> input.substring(Math.min(position + matched.length(), input.length()));
                            default -> "$" + kind;
                        });
            }
        }
        return expanded.append(text, done, text.length()).toString();
    }

    /** The capture that so many digits name, or 0 if there is none. */
    private static int captureNumber(String text, int start, int digits, int captures) {
        int number = 0;
        for (int i = start; i < start + digits; i++) {
            if (i == text.length() || text.charAt(i) < '0' || text.charAt(i) > '9') {
                return 0;
            }
            number = number * 10 + text.charAt(i) - '0';
        }
        return number <= captures ? number : 0;
    }

    private static String textOrEmpty(Value capture) {
        return capture.isUndefined() ? "" : capture.toText();
    }
}
