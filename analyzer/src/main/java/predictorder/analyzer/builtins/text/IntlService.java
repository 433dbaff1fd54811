package predictorder.analyzer.builtins.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.date.JsDate;
import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.builtins.support.Locales;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Curve;
import predictorder.analyzer.value.unknown.NumberTests;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownText;
import predictorder.analyzer.value.unknown.UnknownTime;

/** One class of {@code Intl}. Where a method such as {@code toLocaleString} does the same job, it gives that result. */
final class IntlService extends BuiltinClass {
    private final String name;
    private final String methods;

    /** A formatter or collator, with the arguments that it was made with. */
    private static final class Instance extends JsObject {
        final Value locales;
        final Value options;

        @Nullable
        Value bound;

        Instance(JsObject prototype, Value locales, Value options) {
            super(prototype);
            this.locales = locales;
            this.options = options;
        }
    }

    /** @param methods those whose result is unknown */
    IntlService(Realm realm, String name, String methods) {
        super(realm, name, 0);
        this.name = name;
        this.methods = methods;
    }

    /** The three oldest classes work without {@code new}, and hand out their main method bound. */
    private boolean isClassic() {
        return name.equals("Collator") || name.equals("DateTimeFormat") || name.equals("NumberFormat");
    }

    @Override
    protected Value construct(Call call) {
        Locales.check(call, 0);
        return new Instance(call.prototypeOr(prototype()), call.argument(0), call.argument(1));
    }

    @Override
    protected Value callWithoutNew(Call call) {
        if (!isClassic()) {
            throw Thrown.typeError("Constructor Intl." + name + " requires 'new'");
        }
        return construct(call);
    }

    @Override
    protected void staticMembers(Members members) {
        members.method("supportedLocalesOf", 1, call -> {
            Locales.check(call, 0);
            return Unknown.of(realm, UnknownType.OBJECT, "supported locales");
        });
    }

    @Override
    protected void prototypeMembers(Members members) {
        members.method("resolvedOptions", 0, call -> resolvedOptions(receiver(call, Instance.class)));
        if (isClassic()) {
            members.getter(
                    name.equals("Collator") ? "compare" : "format", call -> bound(receiver(call, Instance.class)));
        }
        for (String method : methods.isEmpty() ? new String[0] : methods.split(" ", -1)) {
            members.method(method, 1, this::unknownResult);
        }
        members.toStringTag("Intl." + name);
    }

    private Value resolvedOptions(Instance instance) {
        Unknown options = (Unknown) Unknown.of(realm, UnknownType.OBJECT, "options of Intl." + name);
        for (String key : name.equals("DateTimeFormat") ? List.of("locale", "timeZone") : List.of("locale")) {
            options.set(
                    JsString.of(key),
                    Unknown.derive(realm, key, () -> Unknown.of(realm, UnknownType.STRING, key), instance));
        }
        return options;
    }

    private Value unknownResult(Call call) {
        receiver(call, Instance.class);
        boolean checksNothing = name.equals("Segmenter")
                || (call.count() == 1 && call.argument(0) instanceof JsNumber && !name.endsWith("TimeFormat"));
        if (!checksNothing) {
            realm.run.guess(Phrase.of("library.guess-intl-arguments", "Intl." + name + "." + call.name()));
        }
        boolean isObject = call.name().endsWith("ToParts") || name.equals("Segmenter");
        return Unknown.of(realm, isObject ? UnknownType.OBJECT : UnknownType.STRING, "result of " + call.name());
    }

    private Value bound(Instance instance) {
        if (instance.bound == null) {
            instance.bound = realm.newFunction("", name.equals("Collator") ? 2 : 1, call -> apply(instance, call));
        }
        return instance.bound;
    }

    private Value apply(Instance instance, Call call) {
        Value subject = call.argument(0);
        if (name.equals("Collator")) {
            Value other = UnknownText.of(realm, call.argument(1));
            return invoke(UnknownText.of(realm, subject), "localeCompare", other, instance.locales, instance.options);
        } else if (name.equals("NumberFormat")) {
            // A string keeps all its digits on newer runtimes.
            return subject instanceof JsString
                    ? Locales.unknownText(call, "number", instance)
                    : invoke(subject.toNumeric(), "toLocaleString", instance.locales, instance.options);
        }
        Value time = subject.isUndefined() ? UnknownTime.now(realm) : Curve.numberOf(subject);
        if (!NumberTests.isFinite(time) || (time instanceof JsNumber known && Math.abs(known.value) > 8.64e15)) {
            throw Thrown.rangeError("Invalid time value");
        }
        return instance.options.isUndefined()
                ? invoke(new JsDate(realm, time), "toLocaleDateString", instance.locales)
                : Unknown.derive(realm, instance, () -> Unknown.of(realm, UnknownType.STRING, "localized date"), time);
    }

    /** A program may have replaced the method by one that uses {@code Intl}, and that one is not to be called. */
    private Value invoke(Value self, String method, Value... arguments) {
        if (!(realm.get(self, method) instanceof NativeFunction original)) {
            throw Stop.unsupported("Intl." + name);
        }
        return original.call(self, arguments);
    }
}
