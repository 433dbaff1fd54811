package predictorder.analyzer.web.inspect;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Set;
import java.util.StringJoiner;
import predictorder.analyzer.builtins.json.JsonWriter;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBigInt;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** A format string and the values after it: https://console.spec.whatwg.org/#formatter */
final class FormatString {
    private static final Set<String> LANGUAGE_CLASSES = Set.of(
            "Object",
            "Array",
            "Date",
            "RegExp",
            "Error",
            "Function",
            "Number",
            "String",
            "Boolean",
            "Symbol",
            "BigInt");

    private final Realm realm;
    private final JsRuntime runtime;
    private final Value options;

    /** The options are those of {@code util.formatWithOptions}, or undefined. */
    FormatString(Realm realm, Value options) {
        this.realm = realm;
        this.runtime = realm.run.runtime;
        this.options = options;
    }

    String apply(Value[] arguments) {
        Deque<Value> values = new ArrayDeque<>();
        Collections.addAll(values, arguments);
        StringJoiner line = new StringJoiner(" ");
        boolean startsWithText = !values.isEmpty() && isText(values.getFirst());
        if (startsWithText) {
            String template = values.removeFirst().toText();
            line.add(values.isEmpty() ? template : fill(template, values));
        }
        for (Value value : values) {
            line.add(
                    runtime.has(InspectChange.UNIFORM_TRAILING_ARGUMENTS)
                            ? trailing(value)
                            : trailingByFirstArgument(value, startsWithText));
        }
        return line.toString();
    }

    private static boolean isText(Value value) {
        return value instanceof JsString
                || (value instanceof Unknown unknown
                        && (unknown.settled() == unknown || unknown.settled() instanceof JsString));
    }

    private String trailing(Value value) {
        if (isText(value) || !(runtime.isNode() || value instanceof JsObject)) {
            return value.describe();
        }
        return inspect(value, settings());
    }

    /** On an old Node, the first argument decides whether later strings are quoted. */
    private String trailingByFirstArgument(Value value, boolean afterText) {
        boolean converted = afterText && (!(value instanceof JsObject) || value.isCallable());
        return converted ? string(value) : inspect(value, settings());
    }

    private String fill(String template, Deque<Value> values) {
        String letters =
                !runtime.isNode() ? "sdifoOc" : runtime.has(InspectChange.CSS_PLACEHOLDER) ? "sdifoOjc" : "sdifoOj";
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < template.length(); i++) {
            char c = template.charAt(i);
            if (c != '%' || i == template.length() - 1) {
                text.append(c);
                continue;
            }
            char letter = template.charAt(++i);
            if (!values.isEmpty() && letters.indexOf(letter) >= 0) {
                text.append(substitute(letter, values.removeFirst()));
            } else {
                text.append(letter == '%' ? "" : "%").append(letter);
            }
        }
        return text.toString();
    }

    private String substitute(char letter, Value value) {
        if (letter == 'c' || value instanceof Unknown) {
            return letter == 'c' ? "" : value.toText();
        }
        InspectOptions settings = settings();
        if (letter == 'o') {
            settings.showHidden = true;
            settings.showProxy = true;
            settings.depth = 4;
        } else if (letter != 'O') {
            settings.colors = false;
        }
        return switch (letter) {
            case 's' -> asString(value, settings);
            case 'j' -> asJson(value);
            case 'o', 'O' -> inspect(value, settings);
            default -> inspect(asNumber(letter, value), settings);
        };
    }

    private String asString(Value value, InspectOptions settings) {
        boolean numeric = value instanceof JsNumber || value instanceof JsBigInt;
        boolean inspected =
                numeric || (value instanceof JsObject object && !object.isCallable() && !hasOwnText(object));
        settings.depth = 0;
        settings.compact = 3;
        return inspected && runtime.isNode() && runtime.has(InspectChange.STRING_PLACEHOLDER_INSPECTS)
                ? inspect(value, settings)
                : string(value);
    }

    /** Whether the nearest conversion to a string comes from the program or the host, not from the language. */
    private boolean hasOwnText(JsObject object) {
        for (JsObject link = Inspector.behindProxies(object); link != null; link = link.getPrototype()) {
            boolean converts = link.peek(Names.TO_STRING).isCallable()
                    || (link.peek(JsSymbol.TO_PRIMITIVE).isCallable()
                            && runtime.has(InspectChange.STRING_PLACEHOLDER_USES_TO_PRIMITIVE));
            if (converts) {
                return !(link.peek(Names.CONSTRUCTOR) instanceof NativeFunction type
                        && LANGUAGE_CLASSES.contains(type.name()));
            }
        }
        return false;
    }

    private Value asNumber(char letter, Value value) {
        if (value instanceof JsSymbol) {
            return JsNumber.NAN;
        }
        if (value instanceof JsBigInt && letter != 'f') {
            return value;
        }
        if (letter == 'd' && runtime.isNode()) {
            return JsNumber.of(value.toNumber());
        }
        return realm.intrinsic(Intrinsic.NUMBER).constructor().invoke(letter == 'f' ? "parseFloat" : "parseInt", value);
    }

    private String asJson(Value value) {
        try {
            return JsonWriter.stringify(realm, value).toText();
        } catch (Thrown thrown) {
            if (thrown.value(realm).describe().startsWith("TypeError: Converting circular structure")) {
                return "[Circular]";
            }
            throw thrown;
        }
    }

    /** {@code String(value)}. */
    private static String string(Value value) {
        return value instanceof JsSymbol ? value.describe() : value.toText();
    }

    private InspectOptions settings() {
        return new InspectOptions(realm).with(options);
    }

    private String inspect(Value value, InspectOptions settings) {
        return runtime.isNode() ? new Inspector(realm, settings).inspect(value) : new DevTools(realm).show(value);
    }
}
