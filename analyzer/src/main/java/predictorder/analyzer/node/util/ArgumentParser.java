package predictorder.analyzer.node.util;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/util.html#utilparseargsconfig, without {@code tokens} and {@code allowNegative}. */
final class ArgumentParser {
    private static final String INVALID_VALUE = "INVALID_OPTION_VALUE";

    private final Realm realm;
    private final Map<String, Value> options = new LinkedHashMap<>();
    private final Deque<String> rest = new ArrayDeque<>();
    private final JsObject values;
    private final JsArray positionals;
    private final boolean strict;
    private final boolean allowsPositionals;

    ArgumentParser(Realm realm, Value config) {
        if (NodeErrors.option(config, "tokens").isTruthy()
                || NodeErrors.option(config, "allowNegative").isTruthy()) {
            throw Stop.unsupported("util.parseArgs({ tokens, allowNegative })");
        }
        this.realm = realm;
        this.values = realm.newObject();
        this.positionals = realm.newArray();
        this.strict = flag(config, "strict", true);
        this.allowsPositionals = flag(config, "allowPositionals", !strict);
        values.setPrototype(null);
        if (Arguments.known(NodeErrors.option(config, "options")) instanceof JsObject declared) {
            declared.enumerableKeys().forEach(key -> declare(key.toStr(), declared.get(key)));
        }
        Value args = NodeErrors.option(config, "args");
        if (args.isNullish() && realm.run.options.launch().arguments() != null) {
            Value all = realm.get(NodeServices.of(realm).coreModule("process"), "argv");
            args = realm.toObject(all).invoke("slice", JsNumber.of(2));
        }
        if (args.isNullish()) {
            realm.run.assume(Phrase.of("util.assume-no-arguments"));
        } else {
            Iteration.toList(realm, Arguments.known(args))
                    .forEach(each -> rest.add(Arguments.known(each).toStr()));
        }
    }

    private static boolean flag(Value config, String name, boolean fallback) {
        Value given = NodeErrors.option(config, name);
        return given.isNullish() ? fallback : given.isTruthy();
    }

    private void declare(String name, Value option) {
        Value type = NodeErrors.option(option, "type");
        if (!type.toStr().equals("string") && !type.toStr().equals("boolean")) {
            throw NodeErrors.invalidArgType(realm, "options." + name + ".type", "('string|boolean')", type);
        }
        options.put(name, option);
    }

    Value parse() {
        while (!rest.isEmpty()) {
            String word = rest.remove();
            realm.run.budget.charge(1 + options.size() + word.length());
            int equals = word.indexOf('=', 3);
            if (word.equals("--")) {
                rest.forEach(this::addPositional);
                rest.clear();
            } else if (!looksLikeOption(word)) {
                addPositional(word);
            } else if (!word.startsWith("--")) {
                readShort(word);
            } else if (equals < 0) {
                store(word.substring(2), word, null);
            } else {
                store(word.substring(2, equals), word.substring(0, equals), word.substring(equals + 1));
            }
        }
        for (String name : options.keySet()) {
            if (values.get(name).isUndefined() && !setting(name, "default").isUndefined()) {
                values.put(name, setting(name, "default"));
            }
        }
        return realm.newObject().put("values", values).put("positionals", positionals);
    }

    private static boolean looksLikeOption(String word) {
        return word.length() > 1 && word.startsWith("-");
    }

    /** In {@code -abc}, the letters after an option that takes a string are its value. */
    private void readShort(String word) {
        String letter = word.substring(1, 2);
        String tail = word.substring(2);
        String name = options.keySet().stream()
                .filter(each -> Equality.strict(setting(each, "short"), realm.text(letter)))
                .findFirst()
                .orElse(letter);
        store(name, "-" + letter, hasType(name, "string") && !tail.isEmpty() ? tail : null);
        if (!hasType(name, "string") && !tail.isEmpty()) {
            rest.addFirst("-" + tail);
        }
    }

    private void store(String name, String written, @Nullable String inline) {
        String value = inline == null && hasType(name, "string") ? rest.poll() : inline;
        if (strict) {
            check(name, written, value);
            if (inline == null && value != null && looksLikeOption(value)) {
                throw failure(
                        INVALID_VALUE, "Option '" + written + "' argument is ambiguous.\n" + Marks.unknown("advice"));
            }
        }
        Value stored = value == null ? JsBoolean.TRUE : realm.text(value);
        if (!setting(name, "multiple").isTruthy()) {
            values.put(name, stored);
        } else if (values.get(name) instanceof JsArray earlier) {
            earlier.add(stored);
        } else {
            values.put(name, realm.newArray(stored));
        }
    }

    private void check(String name, String written, @Nullable String value) {
        if (!options.containsKey(name)) {
            throw failure(
                    "UNKNOWN_OPTION",
                    "Unknown option '" + written + "'" + (allowsPositionals ? Marks.unknown("advice") : ""));
        }
        Value letter = setting(name, "short");
        String option = "Option '" + (letter.isUndefined() ? "" : "-" + letter.toStr() + ", ") + "--" + name;
        if (hasType(name, "string") == (value == null)) {
            throw failure(
                    INVALID_VALUE,
                    option + (value == null ? " <value>' argument missing" : "' does not take an argument"));
        }
    }

    private void addPositional(String word) {
        if (!allowsPositionals) {
            throw failure(
                    "UNEXPECTED_POSITIONAL",
                    "Unexpected argument '" + word + "'. This command does not take positional arguments");
        }
        positionals.add(realm.text(word));
    }

    private Value setting(String name, String setting) {
        return NodeErrors.option(options.getOrDefault(name, Undefined.VALUE), setting);
    }

    private boolean hasType(String name, String type) {
        return setting(name, "type").toStr().equals(type);
    }

    private Thrown failure(String code, String message) {
        return NodeErrors.thrown(realm, Intrinsic.TYPE_ERROR, "ERR_PARSE_ARGS_" + code, message);
    }
}
