package predictorder.analyzer.builtins.text;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.iterator.BuiltinIterator;
import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.builtins.support.TextBuilder;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.value.Boxed;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Domain;
import predictorder.analyzer.value.unknown.RangeRule;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownText;

/** https://tc39.es/ecma262/#sec-string-objects */
public final class StringClass extends BuiltinClass {
    private StringClass(Realm realm) {
        super(realm, "String", 1);
    }

    public static NativeClass create(Realm realm) {
        return new StringClass(realm);
    }

    @Override
    protected JsObject createPrototype() {
        return boxedPrototype(JsString.EMPTY);
    }

    @Override
    protected void prototypeMembers(Members members) {
        new StringMethods(realm).define(members);
        members.pure(UnknownType.ANY).method("match", 1, RangeRule.CAPTURES.appliedTo(StringPatterns::match));
        members.pure(UnknownType.NUMBER).method("search", 1, RangeRule.POSITION.appliedTo(StringPatterns::search));
        members.pure(UnknownType.OBJECT).method("split", 2, StringPatterns::split);
        members.pure(UnknownType.OBJECT).method("matchAll", 1, StringPatterns::matchAll);
        members.method("concat", 1, call -> concat(coercibleReceiver(call), call.arguments()));
        members.method("replace", 2, StringPatterns::replace);
        members.method("replaceAll", 2, StringPatterns::replaceAll);
        members.method("toString", 0, this::primitive);
        members.method("valueOf", 0, this::primitive);
        alias(members, JsString.of("trimLeft"), "trimStart");
        alias(members, JsString.of("trimRight"), "trimEnd");
        members.method(
                JsSymbol.ITERATOR,
                0,
                call -> new CodePoints(realm, coercibleReceiver(call).toStr()));
    }

    @Override
    protected void staticMembers(Members members) {
        Members texts = members.pure(UnknownType.STRING);
        texts.method("fromCharCode", 1, call -> fromCodes(call.arguments(), false));
        texts.method("fromCodePoint", 1, Domain.partial(call -> fromCodes(call.arguments(), true)));
        texts.method("raw", 1, this::raw);
    }

    @Override
    protected Value construct(Call call) {
        Value text = call.count() == 0 ? JsString.EMPTY : call.argument(0).toJsString();
        return new Boxed(call.prototypeOr(prototype()), text);
    }

    @Override
    protected Value callWithoutNew(Call call) {
        Value value = call.count() == 0 ? JsString.EMPTY : call.argument(0);
        if (isString(value)) {
            return value;
        }
        return value instanceof JsSymbol ? realm.text(value.describe()) : UnknownText.of(realm, value);
    }

    private static boolean isString(Value value) {
        return value instanceof JsString || (value instanceof Unknown unknown && unknown.type() == UnknownType.STRING);
    }

    /** RequireObjectCoercible. */
    static Value coercibleReceiver(Call call) {
        if (call.self().isNullish()) {
            throw Thrown.typeError("String.prototype." + call.name() + " called on null or undefined");
        }
        return call.self();
    }

    private Value primitive(Call call) {
        return call.self() instanceof Unknown && call.self().typeOf().equals("string")
                ? call.self()
                : primitiveReceiver(call, JsString.class);
    }

    private Value concat(Value first, Value[] others) {
        TextBuilder text = new TextBuilder(realm).append(first);
        for (Value other : others) {
            text.append(other);
        }
        return text.toValue();
    }

    private Value fromCodes(Value[] codes, boolean codePoints) {
        realm.run.budget.allocate(4L * codes.length);
        StringBuilder text = new StringBuilder();
        for (Value code : codes) {
            double number = code.toNumber();
            if (codePoints && !(number == (int) number && Character.isValidCodePoint((int) number))) {
                throw Thrown.rangeError("Invalid code point " + code.describe());
            }
            text.appendCodePoint(codePoints ? (int) number : JsNumber.toInt32(number) & 0xFFFF);
        }
        return JsString.of(text.toString());
    }

    private Value raw(Call call) {
        JsObject pieces = realm.toObject(realm.toObject(call.argument(0)).get("raw"));
        long count = pieces.length();
        TextBuilder text = new TextBuilder(realm);
        for (int i = 0; i < count; i++) {
            realm.run.budget.charge(1);
            text.append(i > 0 && i < call.count() ? call.argument(i) : JsString.EMPTY);
            text.append(pieces.getIndex(i));
        }
        return text.toValue();
    }

    private static final class CodePoints extends BuiltinIterator {
        private final String text;
        private int position;

        CodePoints(Realm realm, String text) {
            super(realm, "String Iterator");
            this.text = text;
        }

        @Override
        public @Nullable Value step() {
            note(AccessLog.INNER, Use.WRITE);
            if (position == text.length()) {
                return null;
            }
            int start = position;
            position += Character.charCount(text.codePointAt(start));
            return JsString.of(text.substring(start, position));
        }
    }

    @Override
    protected boolean isIsolated() {
        return true;
    }
}
