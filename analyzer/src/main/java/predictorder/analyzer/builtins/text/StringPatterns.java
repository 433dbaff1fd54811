package predictorder.analyzer.builtins.text;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.regexp.JsRegExp;
import predictorder.analyzer.builtins.regexp.RegExpClass;
import predictorder.analyzer.builtins.regexp.Replacement;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.analyzer.value.unknown.Chance;
import predictorder.analyzer.value.unknown.Unknown;

/** The methods of String.prototype that hand their work to a regular expression, if they are given one. */
final class StringPatterns {
    private StringPatterns() {}

    static Value match(Call call) {
        Value self = StringClass.coercibleReceiver(call);
        Value partial = self instanceof Unknown ? PartlyKnownText.apply(call, PartlyKnownText::match) : null;
        return partial != null ? partial : findWith(call.realm(), self, call.argument(0), JsSymbol.MATCH);
    }

    static Value matchAll(Call call) {
        return findWith(call.realm(), StringClass.coercibleReceiver(call), requireGlobal(call), JsSymbol.MATCH_ALL);
    }

    static Value search(Call call) {
        return findWith(call.realm(), StringClass.coercibleReceiver(call), call.argument(0), JsSymbol.SEARCH);
    }

    static Value split(Call call) {
        Value self = StringClass.coercibleReceiver(call);
        Value partial = self instanceof Unknown ? PartlyKnownText.apply(call, PartlyKnownText::split) : null;
        return partial != null ? partial : splitAt(call.realm(), self, call.argument(0), call.argument(1));
    }

    static Value replace(Call call) {
        return replaceOrUnknown(call, StringClass.coercibleReceiver(call), call.argument(0), false);
    }

    static Value replaceAll(Call call) {
        return replaceOrUnknown(call, StringClass.coercibleReceiver(call), requireGlobal(call), true);
    }

    private static Value requireGlobal(Call call) {
        Value pattern = call.argument(0);
        if (JsRegExp.isRegExp(pattern)
                && !call.realm().get(pattern, "flags").toStr().contains("g")) {
            throw Thrown.typeError("String.prototype." + call.name() + " called with a non-global RegExp argument");
        }
        return pattern;
    }

    private static @Nullable Value methodOf(Realm realm, Value pattern, JsSymbol symbol) {
        return pattern instanceof JsObject ? realm.method(pattern, symbol) : null;
    }

    private static Value findWith(Realm realm, Value self, Value pattern, JsSymbol symbol) {
        Value method = methodOf(realm, pattern, symbol);
        if (method != null) {
            return method.call(pattern, self);
        }
        JsString text = self.toJsString();
        Value flags = JsString.of(symbol == JsSymbol.MATCH_ALL ? "g" : "");
        return Arguments.invoke(realm, RegExpClass.newRegExp(realm, pattern, flags), symbol, text);
    }

    private static Value splitAt(Realm realm, Value self, Value separatorValue, Value limit) {
        Value method = methodOf(realm, separatorValue, JsSymbol.SPLIT);
        if (method != null) {
            return method.call(separatorValue, self, limit);
        }
        String text = self.toStr();
        long most = limit.isUndefined() ? JsArray.MAX_LENGTH : limit.toUint32();
        String separator = separatorValue.toStr();
        if (most > 0 && separatorValue.isUndefined()) {
            return realm.newArray(JsString.of(text));
        }
        JsArray parts = realm.newArray();
        int lastStart = separator.isEmpty() ? text.length() - 1 : text.length();
        for (int start = 0; start <= lastStart && parts.length() < most; ) {
            int found = separator.isEmpty() ? start + 1 : StringMethods.indexOf(realm, text, separator, start);
            int end = found < 0 ? text.length() : found;
            realm.run.budget.allocate(32 + end - start);
            parts.add(JsString.of(text.substring(start, end)));
            start = end + separator.length();
        }
        return parts;
    }

    /** With a function to call back, unknown text has no model; without one, it gives unknown text. */
    private static Value replaceOrUnknown(Call call, Value self, Value pattern, boolean all) {
        try {
            return replaceIn(call.realm(), self, pattern, call.argument(1), all);
        } catch (ValueNeeded needed) {
            if (self instanceof Unknown text
                    && text.type() == UnknownType.STRING
                    && pattern instanceof JsRegExp regExp
                    && regExp.leavesAlone(call.realm(), text)) {
                return self;
            }
            if (Replacement.isFunction(call.argument(1))) {
                throw needed;
            }
            Unknown unknown = (Unknown) needed.unknown();
            Value sought = pattern instanceof JsRegExp regExp ? regExp.invoke("toString") : pattern;
            // Replacing punctuation, as in a UUID or base64, leaves an id one.
            String source =
                    pattern instanceof JsRegExp regExp ? regExp.get("source").toText() : sought.describe();
            double bits = unknown == self && isPunctuation(source) ? Chance.bitsOf(self) : 0;
            Supplier<Value> make =
                    () -> Chance.withBits(Unknown.of(call.realm(), UnknownType.STRING, unknown.what()), bits);
            return sought instanceof JsObject || self instanceof JsObject || call.argument(1) instanceof JsObject
                    ? make.get()
                    : Unknown.derive(call.realm(), call.callee(), make, self, sought, call.argument(1));
        }
    }

    private static Value replaceIn(Realm realm, Value self, Value pattern, Value replacer, boolean all) {
        Value method = methodOf(realm, pattern, JsSymbol.REPLACE);
        if (method != null) {
            return method.call(pattern, self, replacer);
        }
        String text = self.toStr();
        String sought = pattern.toStr();
        Replacement replacement = new Replacement(realm, replacer, text);
        int found = StringMethods.indexOf(realm, text, sought, 0);
        while (found >= 0) {
            realm.run.budget.charge(1);
            replacement.replace(sought, found, List.of(), Undefined.VALUE);
            found = all ? StringMethods.indexOf(realm, text, sought, found + Math.max(1, sought.length())) : -1;
        }
        return replacement.finish();
    }

    private static boolean isPunctuation(String pattern) {
        return pattern.chars().allMatch(unit -> "-_+/=\\[]|".indexOf(unit) >= 0) && pattern.indexOf('-', 2) < 0;
    }
}
