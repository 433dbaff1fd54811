package predictorder.analyzer.builtins.regexp;

import static predictorder.analyzer.run.state.NotCompared.Ground.CACHE;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownText;

/** https://tc39.es/ecma262/#sec-regexp-regular-expression-objects */
public final class RegExpClass extends BuiltinClass {
    private static final JsString EXEC = JsString.of("exec");
    private static final String SYNTAX = "^$\\*+?()[]{}|";
    private static final String FLAG_LETTERS = "dgimsuvy";
    private static final List<String> FLAG_NAMES =
            List.of("hasIndices", "global", "ignoreCase", "multiline", "dotAll", "unicode", "unicodeSets", "sticky");

    /** Patterns by source and flags, since a literal makes a new object each time that it is evaluated. */
    @NotCompared(CACHE)
    private final transient Map<List<String>, CompiledPattern> compiled = new HashMap<>();

    /** Whether the program has redefined or deleted a member of the prototype, such as a flag's getter. */
    private boolean tampered;

    private Value ownExec = Undefined.VALUE;

    private RegExpMatch lastMatch = new RegExpMatch("", new int[2]);

    private RegExpClass(Realm realm) {
        super(realm, "RegExp", 2);
    }

    public static NativeClass create(Realm realm) {
        return new RegExpClass(realm);
    }

    static RegExpClass of(Realm realm) {
        return (RegExpClass) realm.intrinsic(Intrinsic.REGEXP);
    }

    /** RegExpCreate. */
    public static JsObject newRegExp(Realm realm, Value source, Value flags) {
        return new JsRegExp(realm.prototype(Intrinsic.REGEXP), of(realm).compile(source, flags));
    }

    @Override
    protected JsObject createPrototype() {
        return new Prototype(realm.prototype(Intrinsic.OBJECT)) {
            @Override
            public boolean define(Key key, Property change) {
                boolean defined = super.define(key, change);
                tampered = true;
                return defined;
            }

            @Override
            public boolean delete(Key key) {
                boolean deleted = super.delete(key);
                tampered = true;
                return deleted;
            }
        };
    }

    /** Removing the members that an old runtime lacks is not the program's doing. */
    @Override
    protected void completePrototype(JsObject prototype) {
        tampered = false;
    }

    /** Whether a search with an instance of this constructor runs none of the program's code. */
    boolean makesPlainInstances(JsObject species) {
        return species == constructor() && prototype().peek(EXEC) == ownExec;
    }

    /** Whether none of the program's getters or methods can run when the object is used for a search. */
    boolean isPlain(JsObject object) {
        return hasPlainFlags(object) && prototype().peek(EXEC) == ownExec && !object.hasOwn(EXEC);
    }

    private boolean hasPlainFlags(JsObject object) {
        return object instanceof JsRegExp regExp
                && !regExp.redefined
                && !tampered
                && regExp.getPrototype() == prototype();
    }

    /** Reads {@code flags}, without its eight getters when nobody could see them run. */
    String readFlags(JsObject object) {
        return hasPlainFlags(object)
                ? ((JsRegExp) object).flags()
                : object.get("flags").toStr();
    }

    @Override
    protected void prototypeMembers(Members members) {
        members.method("exec", 1, call -> execOrUnknown(receiver(call, JsRegExp.class), call.argument(0)));
        members.method(
                "compile", 2, call -> recompile(receiver(call, JsRegExp.class), call.argument(0), call.argument(1)));
        members.method("toString", 0, call -> text(receiver(call, JsObject.class)));
        ownExec = members.target().get(EXEC);
        members.pure(UnknownType.BOOLEAN).method("test", 1, this::test);
        members.getter("flags", call -> flagsOf(receiver(call, JsObject.class)));
        members.getter("source", this::source);
        for (int flag = 0; flag < FLAG_NAMES.size(); flag++) {
            char letter = FLAG_LETTERS.charAt(flag);
            members.getter(FLAG_NAMES.get(flag), call -> hasFlag(call, letter));
        }
        members.method(JsSymbol.MATCH, 1, call -> searchOf(call).match());
        members.method(JsSymbol.MATCH_ALL, 1, call -> searchOf(call).matchAll());
        members.method(JsSymbol.REPLACE, 2, call -> searchOf(call).replace(call.argument(1)));
        members.method(JsSymbol.SEARCH, 1, call -> searchOf(call).search());
        members.method(JsSymbol.SPLIT, 2, call -> searchOf(call).split(call.argument(1)));
    }

    @Override
    protected void staticMembers(Members members) {
        for (String name : List.of("input", "$_")) {
            members.accessor(name, call -> legacyMatch().input(), this::setLegacyInput);
        }
        legacyGetter(members, "lastMatch", "$&", call -> legacyMatch().matched());
        legacyGetter(members, "lastParen", "$+", call -> legacyMatch().lastCapture());
        legacyGetter(members, "leftContext", "$`", call -> legacyMatch().textBefore());
        legacyGetter(members, "rightContext", "$'", call -> legacyMatch().textAfter());
        for (int digit = 1; digit <= 9; digit++) {
            int capture = digit;
            members.accessor("$" + digit, call -> legacyMatch().captureOrEmpty(capture), call -> {});
        }
        members.pure(UnknownType.STRING).method("escape", 1, call -> realm.text(RegExpEscape.escape(call.argument(0))));
        defineSpecies(members);
    }

    private static void legacyGetter(Members members, String name, String shortName, Native getter) {
        members.accessor(name, getter, call -> {});
        members.accessor(shortName, getter, call -> {});
    }

    private void setLegacyInput(Call call) {
        realm.run.touchHost();
        lastMatch = lastMatch.withLegacyInput(call.argument(0).toStr());
    }

    @Override
    protected Value callWithoutNew(Call call) {
        return construct(call);
    }

    @Override
    protected Value construct(Call call) {
        Value source = call.argument(0);
        Value flags = call.argument(1);
        boolean actsAsRegExp = JsRegExp.isRegExp(source);
        if (actsAsRegExp || source instanceof JsRegExp) {
            JsObject original = (JsObject) source;
            if (actsAsRegExp
                    && call.newTarget() == null
                    && flags.isUndefined()
                    && original.get(Names.CONSTRUCTOR) == constructor()) {
                return original;
            }
            if (original instanceof JsRegExp regExp) {
                source = JsString.of(regExp.pattern.source);
                flags = flags.isUndefined() ? JsString.of(regExp.pattern.flags) : flags;
            } else {
                source = original.get("source");
                flags = flags.isUndefined() ? original.get("flags") : flags;
            }
        }
        JsObject prototype = call.prototypeOr(prototype());
        // A marker with a random number in it is a valid pattern, whatever the number.
        if (Arguments.settled(source) instanceof Unknown marker && UnknownText.isNumeralsAmid(marker, SYNTAX)) {
            return new JsRegExp(prototype, compile(Undefined.VALUE, flags)).withUnknownSource(marker);
        }
        return new JsRegExp(prototype, compile(source, flags));
    }

    private CompiledPattern compile(Value sourceValue, Value flagsValue) {
        String source = sourceValue.isUndefined() ? "" : sourceValue.toStr();
        String flags = flagsValue.isUndefined() ? "" : flagsValue.toStr();
        realm.run.budget.allocate(source.length());
        List<String> key = List.of(source, flags);
        CompiledPattern pattern = compiled.get(key);
        if (pattern == null) {
            pattern = new CompiledPattern(source, flags, realm.run);
            compiled.put(key, pattern);
        }
        return pattern;
    }

    private Value test(Call call) {
        JsObject regExp = receiver(call, JsObject.class);
        if (call.argument(0) instanceof Unknown text && isPlain(regExp) && !((JsRegExp) regExp).pattern.keepsPosition) {
            Boolean found = DigitBlindSearch.finds(realm, ((JsRegExp) regExp).pattern, text);
            if (found != null) {
                return JsBoolean.of(found);
            }
        }
        String input = call.argument(0).toStr();
        return JsBoolean.of(isPlain(regExp) ? advance((JsRegExp) regExp, input) != null : exec(regExp, input) != null);
    }

    private Value text(JsObject regExp) {
        return realm.text(
                "/" + regExp.get("source").toText() + "/" + regExp.get("flags").toText());
    }

    private RegExpSearch searchOf(Call call) {
        return new RegExpSearch(
                realm, receiver(call, JsObject.class), call.argument(0).toStr());
    }

    private Value source(Call call) {
        return JsString.of(
                call.self() == prototype()
                        ? "(?:)"
                        : receiver(call, JsRegExp.class).source());
    }

    private Value hasFlag(Call call, char letter) {
        return call.self() == prototype()
                ? Undefined.VALUE
                : JsBoolean.of(receiver(call, JsRegExp.class).pattern.hasFlag(letter));
    }

    private static Value flagsOf(JsObject regExp) {
        StringBuilder flags = new StringBuilder();
        for (int flag = 0; flag < FLAG_NAMES.size(); flag++) {
            if (regExp.get(FLAG_NAMES.get(flag)).isTruthy()) {
                flags.append(FLAG_LETTERS.charAt(flag));
            }
        }
        return JsString.of(flags.toString());
    }

    private Value recompile(JsRegExp regExp, Value source, Value flags) {
        realm.run.touchHost();
        if (source instanceof JsRegExp && !flags.isUndefined()) {
            throw Thrown.typeError("Cannot supply flags when constructing one RegExp from another");
        }
        regExp.pattern = source instanceof JsRegExp original ? original.pattern : compile(source, flags);
        regExp.setOrThrow(JsRegExp.LAST_INDEX, JsNumber.of(0));
        return regExp;
    }

    /** A global search of unknown text has no model: how often it matches decides how often the caller's loop runs. */
    private Value execOrUnknown(JsRegExp regExp, Value input) {
        if (Arguments.settled(input) instanceof Unknown unknown && !regExp.pattern.keepsPosition) {
            return unknown.remember(
                    regExp.pattern.summary(), () -> Unknown.of(realm, UnknownType.ANY, "match in " + unknown.what()));
        }
        return Null.or(builtinExec(regExp, input.toStr()));
    }

    /** https://tc39.es/ecma262/#sec-regexpexec */
    @Nullable
    JsObject exec(JsObject regExp, String input) {
        Value exec = regExp.get(EXEC);
        if ((exec == ownExec || !exec.isCallable()) && regExp instanceof JsRegExp own) {
            return builtinExec(own, input);
        }
        Value result = exec.call(regExp, JsString.of(input));
        return result == Null.VALUE ? null : Arguments.object(result, "% is not an object or null");
    }

    /** https://tc39.es/ecma262/#sec-regexpbuiltinexec */
    private @Nullable JsObject builtinExec(JsRegExp regExp, String input) {
        RegExpMatch match = advance(regExp, input);
        return match == null ? null : match.toArray(realm, regExp.pattern);
    }

    /** Finds the next match, and moves {@code lastIndex} past it. */
    private @Nullable RegExpMatch advance(JsRegExp regExp, String input) {
        long lastIndex = regExp.get(JsRegExp.LAST_INDEX).toLength();
        CompiledPattern pattern = regExp.pattern;
        RegExpMatch match = find(pattern, input, pattern.keepsPosition ? lastIndex : 0);
        if (pattern.keepsPosition) {
            regExp.setOrThrow(JsRegExp.LAST_INDEX, JsNumber.of(match == null ? 0 : match.end()));
        }
        return match;
    }

    /** Searches, and keeps a match for {@code RegExp.$1} and its kin. */
    @Nullable
    RegExpMatch find(CompiledPattern pattern, String input, long from) {
        RegExpMatch match = from > input.length() ? null : pattern.match(input, (int) from, realm.run.budget);
        if (match != null) {
            noteLastMatch(Use.APPEND);
            lastMatch = match;
        }
        return match;
    }

    @Override
    protected boolean isIsolated() {
        return true;
    }

    private RegExpMatch legacyMatch() {
        noteLastMatch(Use.READ);
        return lastMatch;
    }

    /** The place is the realm's, which all runs know alike whichever task is the first to need this class. */
    private void noteLastMatch(Use use) {
        AccessLog accesses = realm.run.accesses;
        if (accesses != null) {
            accesses.note(realm, "last match", use);
        }
    }
}
