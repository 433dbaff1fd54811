package predictorder.analyzer.web.inspect;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The functions of Node's {@code util} that print values. */
final class UtilInspect {
    private final Realm realm;
    private final NativeFunction inspect;
    private @Nullable JsObject defaults;

    private UtilInspect(Realm realm) {
        this.realm = realm;
        this.inspect = realm.newFunction(
                "inspect", 2, call -> realm.text(new Inspector(realm, optionsOf(call)).inspect(call.argument(0))));
        Members members = new Members(realm, inspect);
        members.enumerable().value("custom", Inspector.customKey(realm));
        members.accessor(
                "defaultOptions", call -> defaultOptions(Undefined.VALUE), call -> defaultOptions(call.argument(0)));
        members.unmodelled("util.inspect.", "colors styles");
    }

    static UtilInspect of(Realm realm) {
        return realm.part(UtilInspect.class, UtilInspect::new);
    }

    NativeFunction function() {
        return inspect;
    }

    /** Undefined until the program has looked at {@code inspect.defaultOptions}. */
    Value changedDefaults() {
        return defaults == null ? Undefined.VALUE : defaults;
    }

    void defineOn(Members util) {
        util.value("inspect", inspect);
        util.method("format", 0, call -> realm.text(Inspect.format(realm, call.arguments())));
        util.method(
                "formatWithOptions",
                1,
                call -> realm.text(new FormatString(realm, call.argument(0)).apply(call.argumentsFrom(1))));
        if (realm.has(InspectChange.STRIP_CONTROL_CHARACTERS)) {
            util.method(
                    "stripVTControlCharacters",
                    1,
                    call -> realm.text(TextWidth.withoutEscapes(call.argument(0).toText())));
        }
    }

    /** The older form is {@code inspect(value, showHidden, depth, colors)}. */
    private InspectOptions optionsOf(Call call) {
        InspectOptions options = new InspectOptions(realm);
        List<String> positional = List.of("showHidden", "depth", "colors");
        for (int i = 0; i < positional.size(); i++) {
            Value given = call.argument(i + 1);
            if (!given.isUndefined() && !(given instanceof JsObject)) {
                options.set(positional.get(i), given);
            }
        }
        return options.with(call.argument(1));
    }

    private Value defaultOptions(Value assigned) {
        defaults = defaults != null && assigned.isUndefined()
                ? defaults
                : new InspectOptions(realm).with(assigned).toObject();
        return defaults;
    }
}
